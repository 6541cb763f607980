use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

/// How long a matrix lives, as the least words that are worth a mapping.
#[derive(Clone, Copy)]
pub(super) enum Life {
    /// A megabyte.
    Short = 1 << 17,
    /// 64 kB.
    Long = 1 << 13,
}

/// The memory of a matrix. A large one is mapped, so that it goes back to the system when it is
/// dropped: an allocator keeps enough of such blocks to overrun a build's limit by a third.
pub(super) enum Words {
    Allocated(Vec<u64>),
    Mapped(MmapMut),
}

impl Words {
    pub(super) fn zeroed(len: usize, life: Life) -> Words {
        let Some(Ok(mapping)) =
            (len >= life as usize).then(|| MmapMut::map_anon(len * size_of::<u64>()))
        else {
            return Words::Allocated(vec![0; len]);
        };
        #[cfg(target_os = "linux")]
        let _ = mapping.advise(memmap2::Advice::HugePage);
        Words::Mapped(mapping)
    }
}

impl Clone for Words {
    fn clone(&self) -> Words {
        let mut copy = Words::zeroed(self.len(), Life::Short);
        copy.copy_from_slice(self);
        copy
    }
}

impl Deref for Words {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        match self {
            Words::Allocated(words) => words,
            Words::Mapped(bytes) => bytemuck::cast_slice(bytes),
        }
    }
}

impl DerefMut for Words {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u64] {
        match self {
            Words::Allocated(words) => words,
            Words::Mapped(bytes) => bytemuck::cast_slice_mut(bytes),
        }
    }
}
