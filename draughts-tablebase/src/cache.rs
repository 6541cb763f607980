//! The decoded blocks of all tables, shared by all threads.

use std::{
    collections::VecDeque,
    sync::{Mutex, MutexGuard, PoisonError},
};

use rustc_hash::FxHashMap;

use crate::block::Block;

/// Threads that probe different shards do not wait for each other.
const MAX_SHARDS: usize = 256;
/// What a block takes in the map, in the queue and in the allocator, at worst.
const ENTRY_BYTES: usize = 160;

pub(crate) struct Cache {
    /// A power of two of them.
    shards: Box<[Mutex<Shard>]>,
    megabytes: usize,
}

/// Evicts by the clock algorithm: the oldest block goes, unless it was probed again.
#[derive(Default)]
#[repr(align(64))]
struct Shard {
    blocks: FxHashMap<u64, Entry>,
    queue: VecDeque<u64>,
    bytes: usize,
}

struct Entry {
    block: Block,
    is_reused: bool,
}

impl Cache {
    pub(crate) fn new(megabytes: usize) -> Cache {
        let count = 1 << megabytes.clamp(1, MAX_SHARDS).ilog2();
        let shards = (0..count).map(|_| Mutex::default()).collect();
        Cache { shards, megabytes }
    }

    pub(crate) fn megabytes(&self) -> usize {
        self.megabytes
    }

    #[inline]
    fn shard(&self, key: u64) -> MutexGuard<'_, Shard> {
        let hash = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 56;
        self.shards[hash as usize & (self.shards.len() - 1)]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// A symbol of a block, if that is here.
    #[inline]
    pub(crate) fn get(&self, key: u64, at: usize) -> Option<u8> {
        let mut shard = self.shard(key);
        let entry = shard.blocks.get_mut(&key)?;
        entry.is_reused = true;
        Some(entry.block.get(at))
    }

    pub(crate) fn insert(&self, key: u64, block: Block) {
        let (bytes, shard) = (block.bytes() + ENTRY_BYTES, &mut *self.shard(key));
        let limit = self.megabytes.saturating_mul(1 << 20) / self.shards.len();
        if bytes > limit || shard.blocks.contains_key(&key) {
            return;
        }
        while shard.bytes + bytes > limit
            && let Some(oldest) = shard.queue.pop_front()
        {
            if shard
                .blocks
                .get_mut(&oldest)
                .is_some_and(|entry| std::mem::take(&mut entry.is_reused))
            {
                shard.queue.push_back(oldest);
            } else if let Some(entry) = shard.blocks.remove(&oldest) {
                shard.bytes -= entry.block.bytes() + ENTRY_BYTES;
            }
        }
        shard.blocks.insert(key, Entry { block, is_reused: false });
        shard.queue.push_back(key);
        shard.bytes += bytes;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_within_its_size_and_keeps_what_is_used() {
        let (cache, len) = (Cache::new(1), 1 << 15);
        for key in 0..200 {
            cache.insert(key, Block::Plain(vec![key as u8; len].into()));
            assert_eq!(cache.get(0, 5), Some(0));
        }
        let kept: Vec<_> = (0..200).filter(|&key| cache.get(key, 0) == Some(key as u8)).collect();
        assert_eq!(kept.len(), (1 << 20) / len - 1);
        assert!(kept.contains(&199));
    }
}
