//! Scalars, the three groups and their products.

mod debug;
mod edge_scalars;
mod law;
mod lists;
mod operators;
mod products;
mod scalars;
mod subgroups;
mod textbook;
