//! Making an array in an innermost loop.

/// As `array::from_fn`. That and `map` are not always inlined, and then take half of a search's time.
#[inline(always)]
pub fn each<T: Copy + Default, const N: usize>(value: impl Fn(usize) -> T) -> [T; N] {
    let mut all = [T::default(); N];
    for (at, own) in all.iter_mut().enumerate() {
        *own = value(at);
    }
    all
}
