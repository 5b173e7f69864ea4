//! Scalars, the three groups and their products.
