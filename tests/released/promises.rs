//! Ways to state what an item is, for the compiler to check.

use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// Stands for a value in code that is compiled and never run.
pub(crate) const fn any<T>() -> T {
    unreachable!()
}

/// What every released type is, mostly by the compiler's own doing.
pub(crate) trait Ordinary: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}
impl<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> Ordinary for T {}

/// What the small types are too.
pub(crate) trait Value: Ordinary + Copy + Eq + Hash {}
impl<T: Ordinary + Copy + Eq + Hash> Value for T {}

/// Each expression has its type, and is a constant.
macro_rules! items {
    ($($item:expr => $type:ty;)*) => { $(const _: $type = $item;)* };
}

/// Each function has its signature, and can be called in a `const`.
macro_rules! const_fns {
    ($($function:expr => fn($($argument:ty),*) -> $result:ty;)*) => {$(
        const _: fn($($argument),*) -> $result = $function;
        const _: fn() = {
            const fn call() {
                _ = std::mem::ManuallyDrop::new($function($(crate::promises::any::<$argument>()),*));
            }
            call
        };
    )*};
}

/// Each type meets its bounds.
macro_rules! traits {
    ($($type:ty: [$($bounds:tt)*];)*) => {$(
        const _: fn() = {
            fn meets<T: $($bounds)*>() {}
            meets::<$type>
        };
    )*};
}

/// Each variant can be built from fields of these types, so it has no others.
macro_rules! variants {
    ($($($name:ident)::+ { $($field:ident: $type:ty),* })*) => {$(
        const _: fn($($type),*) = |$($field),*| _ = $($name)::+ { $($field),* };
    )*};
}
