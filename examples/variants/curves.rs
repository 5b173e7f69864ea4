//! Choosing a BN curve by its name.

/// The `Result` of a generic function's instance for the named curve, as a pointer of this type.
macro_rules! on_bn_curve {
    ($name:expr, $function:ident, $pointer:ty) => {
        on_bn_curve!($name, $function, $pointer:
            "bn254-nogami" Bn254Nogami, "bn254-eth" Bn254Eth, "bn446" Bn446, "bn638" Bn638,
            "bn462" Bn462, "bn-p256" BnP256, "bn256-dsd" Bn256Dsd, "sm9" Sm9)
    };
    ($name:expr, $function:ident, $pointer:ty: $($feature:literal $curve:ident),+) => {{
        let (name, features) = ($name, [$($feature),+]);
        let names = features.map(|feature| feature.replace('-', "_")).join(", ");
        let found: anyhow::Result<$pointer> = match &*name.to_lowercase().replace('_', "-") {
            $(
                #[cfg(feature = $feature)]
                $feature => Ok($function::<optate::curves::$curve>),
            )+
            feature if features.contains(&feature) => Err(anyhow::anyhow!(
                "{name} is not compiled in; run cargo with `--features {feature}`"
            )),
            "bls12-381" | "bls12-377" => Err(anyhow::anyhow!(
                "{name} is a BLS12 curve, and the variants need a BN curve: {names}"
            )),
            _ => Err(anyhow::anyhow!("unknown curve `{name}`; choose from {names}")),
        };
        found
    }};
}

pub(crate) use on_bn_curve;
