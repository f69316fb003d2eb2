//! Scoring and group counting in bulk.
//!
//! Each job has a vector version, written once over `fearless_simd`, and a scalar one. Both are
//! tested against the plain scorer on every instruction set that the processor has.

pub(crate) mod codebook;
mod groups;
mod layout;
mod matrix;
mod single;
#[cfg(test)]
mod tests;

use fearless_simd::Level;

pub(crate) use groups::{ByteSizes, Sieve, Sizes};
pub(crate) use layout::{Guesses, LANES, Packs};
pub use matrix::score_matrix;
pub(crate) use single::Scorer;

/// The instructions that bulk work runs on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kernel {
    Scalar,
    Vector(Level),
}

impl Kernel {
    /// The fastest kernel that this processor can run.
    pub fn detect() -> Self {
        let level = Level::new();
        if level.is_fallback() {
            Self::Scalar
        } else {
            Self::Vector(level)
        }
    }

    /// Every kernel that this processor can run.
    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
            best.as_avx512().map(Level::Avx512),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(best)];
        let vectors = levels.into_iter().flatten().map(Self::Vector);
        vectors.chain([Self::Scalar]).collect()
    }

    /// Runs plain loops with this kernel's instructions at the compiler's disposal. Mark the
    /// closure `#[inline(always)]`.
    #[inline(always)]
    pub fn vectorize<T>(self, work: impl FnOnce() -> T) -> T {
        match self {
            Self::Scalar => work(),
            Self::Vector(level) => fearless_simd::dispatch!(level, _ => work()),
        }
    }
}

/// The instruction set that the engine uses on this processor, such as "avx2" or "neon".
pub fn kernel_name() -> &'static str {
    match Kernel::detect() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Kernel::Vector(level) => match level {
            Level::Avx512(_) => "avx512",
            Level::Avx2(_) => "avx2",
            Level::Sse4_2(_) => "sse4.2",
            _ => "sse2",
        },
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        Kernel::Vector(_) => match cfg!(target_arch = "aarch64") {
            true => "neon",
            false => "simd128",
        },
        Kernel::Scalar => "scalar",
    }
}
