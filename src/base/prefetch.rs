//! Asks the processor for memory that will soon be read, so that other work goes on while it comes.

/// It does nothing on processors for which stable Rust has no such instruction.
#[inline(always)]
#[allow(unsafe_code, reason = "the standard library's safe hint is not stable")]
pub fn prefetch<T>(value: &T) {
    // SAFETY: every x86-64 processor has SSE, and the instruction neither reads nor writes anything.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
