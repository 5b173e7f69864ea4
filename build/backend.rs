//! The map from target triples to backends. `tests/backend_table.rs` pins it.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Portable,
    Aarch64,
    Umaal,
    Umlal,
    Adx,
}

impl Backend {
    pub const ALL: [Self; 5] = [Self::Portable, Self::Aarch64, Self::Umaal, Self::Umlal, Self::Adx];

    pub fn name(self) -> &'static str {
        match self {
            Self::Portable => "portable",
            Self::Aarch64 => "aarch64",
            Self::Umaal => "umaal",
            Self::Umlal => "umlal",
            Self::Adx => "adx",
        }
    }

    /// The backend that `--cfg optate_backend="…"` requests, or else the fastest that every core
    /// of the triple can run.
    pub fn choose(triple: &str, limb32: bool, request: Option<&str>) -> Result<Self, String> {
        let Some(request) = request else {
            let default = Self::default_for(triple);
            return Ok(if default.fits(triple, limb32) { default } else { Self::Portable });
        };
        let Some(backend) = Self::ALL.into_iter().find(|b| b.name() == request) else {
            let names = Self::ALL.map(Self::name).join(", ");
            return Err(format!(
                "optate_backend=\"{request}\" is unknown; the backends are {names}"
            ));
        };
        if !backend.fits(triple, limb32) {
            let bits = if limb32 { 32 } else { 64 };
            return Err(format!(
                "optate_backend=\"{request}\" cannot run on {triple} with {bits}-bit limbs"
            ));
        }
        Ok(backend)
    }

    fn default_for(triple: &str) -> Self {
        match architecture(triple) {
            "aarch64" | "arm64e" => Self::Aarch64,
            // An enclave may not ask the processor what it has.
            "x86_64" | "x86_64h" if !triple.contains("sgx") => Self::Adx,
            // The 32-bit kernels use r9, which Apple's ABI once reserved.
            _ if triple.contains("-apple-") => Self::Portable,
            // Android's `arm` means ARMv5TE; elsewhere it means ARMv6.
            "arm" if triple.contains("android") => Self::Umlal,
            // The triple does not say whether an ARMv8-M core has the DSP extension, and so UMAAL.
            "armv5te" | "thumbv7m" | "thumbv8m.main" => Self::Umlal,
            "arm" | "armv7" | "armv7a" | "armv7r" | "armv8r" | "thumbv7neon" | "thumbv7em" => {
                Self::Umaal
            }
            _ => Self::Portable,
        }
    }

    /// Whether the backend's instruction set and limb width are the target's.
    fn fits(self, triple: &str, limb32: bool) -> bool {
        let architecture = architecture(triple);
        let is_64_bit_arm =
            architecture.starts_with("aarch64") || architecture.starts_with("arm64");
        let is_arm = architecture.starts_with("arm") || architecture.starts_with("thumb");
        match self {
            Self::Portable => true,
            Self::Aarch64 => is_64_bit_arm && !limb32,
            Self::Umaal | Self::Umlal => is_arm && !is_64_bit_arm,
            Self::Adx => architecture.starts_with("x86_64") && !limb32,
        }
    }
}

fn architecture(triple: &str) -> &str {
    triple.split('-').next().unwrap_or(triple)
}
