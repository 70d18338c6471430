//! A long list of records of one size.

/// Words in a block, at most, unless one record is more.
const BLOCK_WORDS: usize = 1 << 16;

/// The records lie in blocks, and only the first block ever moves. One list that doubled would leave
/// holes behind it, which the allocator keeps and the memory limit cannot count.
pub(super) struct Blocks {
    words: usize,
    /// A block has 2 to this power records.
    shift: u32,
    blocks: Vec<Vec<u64>>,
}

impl Blocks {
    /// For records of so many `words`.
    pub fn new(words: usize) -> Self {
        Self { words, shift: (BLOCK_WORDS / words).max(1).ilog2(), blocks: vec![Vec::new()] }
    }

    /// Adds a record that is `head` and then `last`.
    #[inline]
    pub fn push(&mut self, head: &[u64], last: u64) {
        let full = self.words << self.shift;
        match self.blocks.last_mut().filter(|block| block.len() < full) {
            Some(block) => block.extend(head.iter().copied().chain([last])),
            None => {
                self.blocks.push(Vec::with_capacity(full));
                self.push(head, last);
            }
        }
    }

    #[inline]
    pub fn get(&self, place: usize) -> &[u64] {
        let (block, at) = self.locate(place);
        &self.blocks[block][at..at + self.words]
    }

    #[inline]
    pub fn get_mut(&mut self, place: usize) -> &mut [u64] {
        let (block, at) = self.locate(place);
        &mut self.blocks[block][at..at + self.words]
    }

    #[inline]
    fn locate(&self, place: usize) -> (usize, usize) {
        (place >> self.shift, (place & ((1 << self.shift) - 1)) * self.words)
    }
}
