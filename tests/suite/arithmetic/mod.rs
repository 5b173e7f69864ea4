//! Kernels, fields and the tower against big integers.
