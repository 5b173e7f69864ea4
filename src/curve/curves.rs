//! The curves. Each is behind the feature of its name, with hyphens for underscores.
//!
//! A declaration gives the seed u, the b of y² = x³ + b, the tower with i² = β and ξ = `xi` + i,
//! the twist and the generators. The compiler derives the rest.

use super::declare::declare_curve;

declare_curve! {
    /// BN-254 of Nogami et al., with u = -(2^62 + 2^55 + 1): the curve of Grewal et al. and PandA,
    /// RELIC's `BN_P254` and mcl's `BN254`. The fastest curve here. It is not Ethereum's.
    Bn254Nogami, name: "bn254_nogami", feature: "bn254-nogami", security_bits: 102,
    family: Bn, seed: "-0x4080000000000001", b: 2, beta: -1, xi: 1, twist: D,
    g1: ["-0x1", "0x1"],
    g2: [
        "0x61a10bb519eb62feb8d8c7e8c61edb6a4648bbb4898bf0d91ee4224c803fb2b",
        "0x516aaf9ba737833310aa78c5982aa5b1f4d746bae3784b70d8c34c1e7d54cf3",
        "0x21897a06baf93439a90e096698c822329bd0ae6bdbe09bd19f0e07891cd2b9a",
        "0xebb2b0e7c8b15268f6d4456f5f38d37b09006ffd739c9578a2d1aec6b3ace9b",
    ],
}

declare_curve! {
    /// Ethereum's `alt_bn128` (EIP-196 and EIP-197): `bn254` in arkworks and gnark, `bn128` in snarkjs.
    Bn254Eth, name: "bn254_eth", feature: "bn254-eth", security_bits: 103,
    family: Bn, seed: "0x44e992b44a6909f1", b: 3, beta: -1, xi: 9, twist: D,
    g1: ["0x1", "0x2"],
    g2: [
        "0x1800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6ed",
        "0x198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c2",
        "0x12c85ea5db8c6deb4aab71808dcb408fe3d1e7690c43d37b4ce6cc0166fa7daa",
        "0x90689d0585ff075ec9e99ad690c3395bc4b313370b38ef355acdadcd122975b",
    ],
}

declare_curve! {
    /// BN-446, with u = 2^110 + 2^36 + 1 and the tower of Grewal et al. RELIC has the same G1, but
    /// other coordinates for G2 and GT.
    Bn446, name: "bn446", feature: "bn446", security_bits: 132,
    family: Bn, seed: "0x4000000000000000001000000001", b: 257, beta: -2, xi: 1, twist: M,
    g1: ["-0x1", "0x10"],
    g2: [
        "0x9ced32ad644c061602727af9583bac439a484e66d3261f6f02d84f8a6b92ce93010e6447d5f379a883acec87e0b51e71929dcb02ab78d72",
        "0x1528b8bfebef85323b21ca7110e97281513a54fe80f43c907f720fdde6b56ce348276fa74cc7a11ad45a55f0ac05f1406e95bd7a98ee006d",
        "0x153913e9950784185dab7bbc41e46cc225252e0ac71795cbdc93716cbc6f9291580040a252d1d7bf6c6405cc4dcfaac7cf59cfea7ed921bb",
        "0xd35b08a423cad05a57cc2d495e3fc243d2f8e3aad0bee8fa7837fdee80eafa5f8639a7c3b2b41909974777091279961953274a54099129c",
    ],
}

declare_curve! {
    /// BN-638, with u = 2^158 - 2^128 - 2^68 + 1 and the tower of Grewal et al. Its G1 is that of
    /// `TPM_ECC_BN_P638`.
    Bn638, name: "bn638", feature: "bn638", security_bits: 157,
    family: Bn, seed: "0x3ffffffefffffffffffffff00000000000000001", b: 257, beta: -2, xi: 1, twist: M,
    g1: ["-0x1", "0x10"],
    g2: [
        "0x1a7ec4def9bcdddd076295015a9bebfb91579b69ef55bc70e77a6d9f885d301c6fd77276eeb542958678facc1cb5a584fc32ece3e955486fe00d89b5826f6c9528a1be87baf081c1f7f42ee6511ffe10",
        "0x19a0238c96368cead75cd00360ca440c6b1e67e51bf0a0327671fe90e232aa65961bb80cce955ed5f1d22c4696140b0be06fae229d3897ad54c761155800be4ff5880b92692d009d84dc681fadc6ee06",
        "0x237ad860320d0967ccae8a12f447f0cb76afd9a18f81aacf55c7b945d7841c85bfb47a30d34ff33f26c387ff8b8495515e80904d8362bca5f9561e3e008c042ee3558d94735bb2313eee7ddee473d0f3",
        "0xef57b3fa62b98042cb2886ceac918019fc2957601249646b94f53fff7c39a642dfb629df793541ee32a195a6a35854cd0b1c8567ae1b8b0cf7dddd5106edee42ef47b02ea4a284d6f193db30904134",
    ],
}

declare_curve! {
    /// BN462 of the CFRG's draft on pairing-friendly curves, with u = 2^114 + 2^101 - 2^14 - 1.
    Bn462, name: "bn462", feature: "bn462", security_bits: 134,
    family: Bn, seed: "0x4001fffffffffffffffffffffbfff", b: 5, beta: -1, xi: 2, twist: D,
    g1: [
        "0x21a6d67ef250191fadba34a0a30160b9ac9264b6f95f63b3edbec3cf4b2e689db1bbb4e69a416a0b1e79239c0372e5cd70113c98d91f36b6980d",
        "0x118ea0460f7f7abb82b33676a7432a490eeda842cccfa7d788c659650426e6af77df11b8ae40eb80f475432c66600622ecaa8a5734d36fb03de",
    ],
    g2: [
        "0x257ccc85b58dda0dfb38e3a8cbdc5482e0337e7c1cd96ed61c913820408208f9ad2699bad92e0032ae1f0aa6a8b48807695468e3d934ae1e4df",
        "0x1d2e4343e8599102af8edca849566ba3c98e2a354730cbed9176884058b18134dd86bae555b783718f50af8b59bf7e850e9b73108ba6aa8cd283",
        "0xa0650439da22c1979517427a20809eca035634706e23c3fa7a6bb42fe810f1399a1f41c9ddae32e03695a140e7b11d7c3376e5b68df0db7154e",
        "0x73ef0cbd438cbe0172c8ae37306324d44d5e6b0c69ac57b393f1ab370fd725cc647692444a04ef87387aa68d53743493b9eba14cc552ca2a93a",
    ],
}

declare_curve! {
    /// `TPM_ECC_BN_P256`, also called FP256BN, with MIRACL's generator of G2.
    BnP256, name: "bn_p256", feature: "bn-p256", security_bits: 103,
    family: Bn, seed: "-0x6882f5c030b0a801", b: 3, beta: -1, xi: 1, twist: M,
    g1: ["0x1", "0x2"],
    g2: [
        "0xfe0c3350b4c96c2028560f577c28913ace1c539a12bf843cd22616b689c09efb",
        "0x4ea66057738ac054db5ae1c637d813b924dd78e287d03589d269ed34a37e6a2b",
        "0x702046e7c542a3b376770d75124e3e51efcb24758d615848e909b481bedc27ff",
        "0x554e3bcd388c29042eea649297eb29f8b4cbe80821a98b3e01281114aad049b",
    ],
}

declare_curve! {
    /// The 256-bit curve of Devegili, Scott and Dahab, which Kammler et al. use.
    Bn256Dsd, name: "bn256_dsd", feature: "bn256-dsd", security_bits: 103,
    family: Bn, seed: "0x6000000000001f2d", b: 3, beta: -2, xi: 1, twist: D,
    g1: ["0x1", "0x2"],
    g2: [
        "0xb3e9024f7d69ca631042de36476ccbbf17a9461869084091a5bfff5d576c7e95",
        "0x87d3dc437fbfc2df0a9e505c141f9845aee0d9a39371ea02d6a33389a16ff85c",
        "0x2039512eb219e30fd66b6826ac59dee0c930b3d2514bed4d904d3c4b1976dc24",
        "0x76441b76bf6f95edc899a1f45f986e231016bb6925e59067c7d0ed87e5010c9a",
    ],
}

declare_curve! {
    /// The curve of the Chinese standard SM9 (GM/T 0044). Its R-ate pairing is
    /// [`pairing_exact`](crate::pairing_exact).
    Sm9, name: "sm9", feature: "sm9", security_bits: 103,
    family: Bn, seed: "0x600000000058f98a", b: 5, beta: -2, xi: 0, twist: M,
    g1: [
        "0x93de051d62bf718ff5ed0704487d01d6e1e4086909dc3280e8c4e4817c66dddd",
        "0x21fe8dda4f21e607631065125c395bbc1c1c00cbfa6024350c464cd70a3ea616",
    ],
    g2: [
        "0x3722755292130b08d2aab97fd34ec120ee265948d19c17abf9b7213baf82d65b",
        "0x85aef3d078640c98597b6027b441a01ff1dd2c190f5e93c454806c11d8806141",
        "0xa7cf28d519be3da65f3170153d278ff247efba98a71a08116215bba5c999a7c7",
        "0x17509b092e845c1266ba0d262cbee6ed0736a96fa347c8bd856dc76b84ebeb96",
    ],
}

declare_curve! {
    /// BLS12-381: the curve of Zcash, Ethereum's consensus layer and drand.
    Bls12_381, name: "bls12_381", feature: "bls12-381", security_bits: 126,
    family: Bls12, seed: "-0xd201000000010000", b: 4, beta: -1, xi: 1, twist: M,
    g1: [
        "0x17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb",
        "0x8b3f481e3aaa0f1a09e30ed741d8ae4fcf5e095d5d00af600db18cb2c04b3edd03cc744a2888ae40caa232946c5e7e1",
    ],
    g2: [
        "0x24aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8",
        "0x13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e",
        "0xce5d527727d6e118cc9cdc6da2e351aadfd9baa8cbdd3a76d429a695160d12c923ac9cc3baca289e193548608b82801",
        "0x606c4a02ea734cc32acd2b02bc28b99cb3e287e85a763af267492ab572e99ab3f370d275cec1da1aaa9075ff05f79be",
    ],
}

declare_curve! {
    /// BLS12-377 of Zexe, made for proofs about proofs.
    Bls12_377, name: "bls12_377", feature: "bls12-377", security_bits: 126,
    family: Bls12, seed: "0x8508c00000000001", b: 1, beta: -5, xi: 0, twist: D,
    g1: [
        "0x8848defe740a67c8fc6225bf87ff5485951e2caa9d41bb188282c8bd37cb5cd5481512ffcd394eeab9b16eb21be9ef",
        "0x1914a69c5102eff1f674f5d30afeec4bd7fb348ca3e52d96d182ad44fb82305c2fe3d3634a9591afd82de55559c8ea6",
    ],
    g2: [
        "0x18480be71c785fec89630a2a3841d01c565f071203e50317ea501f557db6b9b71889f52bb53540274e3e48f7c005196",
        "0xea6040e700403170dc5a51b1b140d5532777ee6651cecbe7223ece0799c9de5cf89984bff76fe6b26bfefa6ea16afe",
        "0x690d665d446f7bd960736bcbb2efb4de03ed7274b49a58e458c282f832d204f2cf88886d8c7c2ef094094409fd4ddf",
        "0xf8169fd28355189e549da3151a70aa61ef11ac3d591bf12463b01acee304c24279b83f5e52270bd9a1cdd185eb8f93",
    ],
}
