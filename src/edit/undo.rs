//! Undo and redo of a text, which keep only what changed, and only so much of that.

use std::collections::VecDeque;

/// The memory for steps. The oldest are forgotten past it, though never the last.
const MOST_BYTES: usize = 32 << 20;

/// A way to another text: `with` in place of all but the first `head` and the last `tail` bytes.
struct Difference {
    head: usize,
    tail: usize,
    with: Box<str>,
}

impl Difference {
    fn between(from: &str, to: &str) -> Self {
        let alike = |(a, b): &(u8, u8)| a == b;
        let head = to.floor_char_boundary(from.bytes().zip(to.bytes()).take_while(alike).count());
        let (from, to) = (&from[head..], &to[head..]);
        let tail = from.bytes().rev().zip(to.bytes().rev()).take_while(alike).count();
        let end = to.ceil_char_boundary(to.len() - tail);
        Self { head, tail: to.len() - end, with: to[..end].into() }
    }

    /// Changes `text`, and gives the way back.
    fn apply(self, text: &mut String) -> Self {
        let span = self.head..text.len() - self.tail;
        let removed = text[span.clone()].into();
        text.replace_range(span, &self.with);
        Self { with: removed, ..self }
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.with.len()
    }
}

pub(super) struct Undo {
    /// As it stood after the last step.
    text: String,
    /// The ways back, oldest first, and how much memory they take.
    done: VecDeque<Difference>,
    bytes: usize,
    undone: Vec<Difference>,
}

impl Undo {
    pub fn new(text: &str) -> Self {
        Self { text: text.into(), done: VecDeque::new(), bytes: 0, undone: Vec::new() }
    }

    /// Makes the change to `text` a step.
    pub fn record(&mut self, text: &str) {
        let back = Difference::between(&self.text, text).apply(&mut self.text);
        self.push(back);
    }

    /// Makes `text` what the last step came to, and what the next that was undone starts from.
    pub fn amend(&mut self, text: &str) {
        let was = std::mem::replace(&mut self.text, text.into());
        let redirected = |way: Difference| {
            let mut destination = was.clone();
            way.apply(&mut destination);
            Difference::between(text, &destination)
        };
        let forward = self.undone.pop().map(redirected);
        self.undone.extend(forward);
        if let Some(back) = self.done.pop_back() {
            self.bytes -= back.bytes();
            self.push(redirected(back));
        }
    }

    pub fn forget_undone(&mut self) {
        self.undone.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The text before the last step, if there is one.
    pub fn undo(&mut self) -> Option<&str> {
        let back = self.done.pop_back()?;
        self.bytes -= back.bytes();
        self.undone.push(back.apply(&mut self.text));
        Some(&self.text)
    }

    /// The text after the step that was last undone, if there is one.
    pub fn redo(&mut self) -> Option<&str> {
        let back = self.undone.pop()?.apply(&mut self.text);
        self.push(back);
        Some(&self.text)
    }

    fn push(&mut self, back: Difference) {
        self.bytes += back.bytes();
        while self.bytes > MOST_BYTES
            && let Some(oldest) = self.done.pop_front()
        {
            self.bytes -= oldest.bytes();
        }
        self.done.push_back(back);
    }
}
