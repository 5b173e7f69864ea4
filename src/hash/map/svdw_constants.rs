//! The constants of the nine curves that take the map of Shallue and van de Woestijne.

/// RFC 9380's Z, by the rule of its appendix H.1, and the coefficients of its c3: the root of
/// -3Z²·(Z³ + b) whose `sgn0` is 0. The compiler would take seconds to find such a root.
pub const fn z_and_root(curve: &str, degree: usize) -> (i64, [&'static str; 2]) {
    match (curve.as_bytes(), degree) {
        (b"bn254_nogami", 1) => {
            (-1, ["0x252364824000000126cd890000000003cf0f0000000000060c00000000000004", "0x0"])
        }
        (b"bn254_nogami", 2) => (
            -1,
            [
                "0x151b7782da03b932fb6e2a362ae83524721cdccd02a983f5e6e8a3943c1fa2a2",
                "0x151b7782da03b932fb6e2a362ae83524721cdccd02a983f5e6e8a3943c1fa2a2",
            ],
        ),
        (b"bn254_eth", 1) => (1, ["0x16789af3a83522eb353c98fc6b36d713d5d8d1cc5dffffffa", "0x0"]),
        (b"bn254_eth", 2) => (
            1,
            [
                "0x29fd332ab7260112b801fa95b21af64e2e6da55f90a3e510fcbe57377b5ca1ec",
                "0x303d1eff1426764bf8408aee24ba0b865e76f77b1267a846b1e9154d01565034",
            ],
        ),
        (b"bn446", 1) => (
            1,
            [
                "0x6c4ca772691e43e69ae02c175ad83be1b7632a38ffb803bbf6ddbc67c1ba9ecdee051d54dd4ec19af10098287a77b8e10a89b2b29660632",
                "0x0",
            ],
        ),
        (b"bn446", 2) => (
            -1,
            [
                "0xfeed4789a9cd4fb1710ff95fe51796a96d4fb1711aa018567a01e4a1b4980c8c3183b10dc9930fca2d8e417ebfd5a28275e80f0e4b6209e",
                "0x1725f45d97221e0e83746dd7c960aed1dce0c0ae864d631241f9c07f8fca195224cc71314fdf200b90aabce5bf6ec328d51b9470a0ce9a3e",
            ],
        ),
        (b"bn638", 1) => (
            -1,
            [
                "0x8ffffff94000001affffff700000035ffffff94900001ab7ffff948ffffffb7ffffdd2000000003180008f39fffffffffffff3a0000000000000005d0",
                "0x0",
            ],
        ),
        (b"bn638", 2) => (
            2,
            [
                "0x6bd3919a997d245fac259c01a033e4e358c4b5c47578078be2ef45972aa84e17e6ad4d91a4b22ec1d9f8ddfb30ef06c6bf1217f05df080eaa0677e2ccf1d8f35a33437be91c5768e3c2b7d0c74c06b6",
                "0xf6911387fb8188521e02366364fb96110d5689c8441aecc4c9adaba702620eaeb94783b0fa09ed644a59d8de1e4f8a43d5e20f88bf7aaca103cdca68bfdbd15c9c6d7f3dc622ba84b4cbd1be8dd6831",
            ],
        ),
        (b"bn462", 1) => (
            1,
            [
                "0x2022d6e16fc353652a2ee5d8d272d61db8ec4c2340607707de37fa0ade2dd4f40e41d053be9f45688c08021ba328fb147eb39ea8b651ab88f36a",
                "0x0",
            ],
        ),
        (b"bn462", 2) => (
            1,
            [
                "0x20865137ecb67a28be639f647f6ce7413a1bb73d7b47ac27b967aebb9d3134aa66262399f46b8f5d5de25c77b58db75ec8db84ebc04a01ba961e",
                "0x230d0c2a489069634018cde477145bb719b68ae96889edebd3f2cdc46cf2a7cf14895fde572f1f063855ca2c6893bfdcbc17d680448ff0486034",
            ],
        ),
        (b"bn_p256", 1) => (1, ["0x4e6238502484061966f375e77c64cb47b6c7028928e86e01e", "0x0"]),
        (b"bn_p256", 2) => (
            1,
            [
                "0x4355fd2d7a90aca5e7559f0aa58254605ce24780284716fa5c61741cfd21441e",
                "0x35fe0877904aeadb90e5153efdeaa77df6358f7a99c2c593be04d184b76f63b9",
            ],
        ),
        (b"bn256_dsd", 1) => (1, ["0x3cc0000000003b30100000001338cda448000214b20a1d0ca", "0x0"]),
        (b"bn256_dsd", 2) => (
            -1,
            [
                "0xb46f0fef9680aef8623d6b78efc5af65f6daef53ec7dbdafda9adb14d6494cee",
                "0xaa64bfbe17c19cfe822a1d7214ee7bd64ac7b0f785dea9f98019da93c9289e14",
            ],
        ),
        (b"sm9", 1) => (-1, ["0x3cc0000000a8e9bc9e009c8d53e2de3d357f04659ef994cce", "0x0"]),
        (b"sm9", 2) => (
            1,
            [
                "0x9f3cd2a8887d6eb1977a9467a2c57a58b4bb61cc053bd9c9d331fcefc20a42a6",
                "0xa2336544e7b7b9f38ad13c32e64b704bda1b7965615f6fca5b1ef67d58631e25",
            ],
        ),
        (b"bls12_377", 1) => (
            1,
            [
                "0x10bcfca51912bfd7769051f3d2834f53a453922e3c750460d1bc80ceb2b55712857a312e3391c495d93a4b77468919a",
                "0x0",
            ],
        ),
        (b"bls12_377", 2) => (
            2,
            [
                "0x12503a00dd389a25f71f2b866fb20de53cd99e5fdfe632d34dfccd6be0d24f6e881371aea5cacb7855a66489e0def98",
                "0x15c7eccd36cc4d5829323ff23b71e5fab3460209ed0fb84da6267e8c03460eb52915e35b969aa60d835ae66d30c38ca",
            ],
        ),
        // BLS12-381 has another map.
        _ => (1, ["0x0", "0x0"]),
    }
}
