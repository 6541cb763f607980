//! Plain loops over four lanes, which the compiler turns into whatever vectors the
//! target has.

use core::{array::from_fn, ops};

use super::Lanes;

const LANES: usize = 4;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Portable([u32; LANES]);

macro_rules! operators {
    ($($name:ident::$method:ident => $lane:path,)*) => {$(
        impl ops::$name for Portable {
            type Output = Portable;

            #[inline(always)]
            fn $method(self, other: Portable) -> Portable {
                Portable(from_fn(|lane| $lane(self.0[lane], other.0[lane])))
            }
        }
    )*};
}

operators! {
    Add::add => u32::wrapping_add,
    Sub::sub => u32::wrapping_sub,
    Mul::mul => u32::wrapping_mul,
    BitAnd::bitand => ops::BitAnd::bitand,
    BitOr::bitor => ops::BitOr::bitor,
    BitXor::bitxor => ops::BitXor::bitxor,
}

impl ops::Not for Portable {
    type Output = Portable;

    #[inline(always)]
    fn not(self) -> Portable {
        self ^ Portable::splat(u32::MAX)
    }
}

impl Lanes for Portable {
    const LANES: usize = LANES;
    type Array = [u32; LANES];

    #[inline(always)]
    fn from_array(lanes: Self::Array) -> Self {
        Portable(lanes)
    }

    #[inline(always)]
    fn to_array(self) -> Self::Array {
        self.0
    }

    #[inline(always)]
    fn splat(value: u32) -> Self {
        Portable([value; LANES])
    }

    #[inline(always)]
    fn shift_right(self, bits: u32) -> Self {
        Portable(from_fn(|lane| self.0[lane] >> bits))
    }

    #[inline(always)]
    fn rotate_each(self, bits: Self) -> Self {
        Portable(from_fn(|lane| self.0[lane].rotate_left(bits.0[lane])))
    }

    #[inline(always)]
    fn rotate_left(self, bits: u32) -> Self {
        Portable(from_fn(|lane| self.0[lane].rotate_left(bits)))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Portable(from_fn(|lane| self.0[lane].count_ones()))
    }

    #[inline(always)]
    fn if_zero(self, zero: Self, other: Self) -> Self {
        let mask = Portable(from_fn(|lane| u32::from(self.0[lane] == 0).wrapping_neg()));
        zero & mask | other & !mask
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        (0..LANES).fold(0, |bits, lane| bits | u32::from(self.0[lane] != 0) << lane)
    }

    #[inline(always)]
    fn compress(self, keep: u32) -> Self {
        let order = &super::COMPRESSIONS[keep as usize % (1 << LANES)];
        Portable(from_fn(|lane| self.0[usize::from(order[lane]) % LANES]))
    }
}
