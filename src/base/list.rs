//! As much of `Vec` as the easing module uses, at a tenth of its code. Elsewhere a `List` is a `Vec`.
//!
//! It never frees, as the module's allocator takes all the memory back after each call.
#![allow(unsafe_code, reason = "a growable array")]

use std::alloc::{Layout, alloc, handle_alloc_error};
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

/// The largest alignment of an item.
const ALIGNMENT: usize = 8;

pub(crate) struct List<T> {
    block: Block,
    items: PhantomData<T>,
}

/// Without the type, so that all lists share one copy of the code. Its first `length` items are written.
struct Block {
    start: *mut u8,
    length: usize,
    capacity: usize,
}

impl Block {
    /// The address for one more item of `size` bytes, which the caller must write.
    #[inline(never)]
    fn lengthen(&mut self, size: usize) -> *mut u8 {
        let used = self.length * size;
        if self.length == self.capacity {
            self.capacity = 2 * self.capacity + 32;
            // SAFETY: the size is not 0, and no list is near the 2 GB at which it would be too large. The new block
            // has room for what the old one holds.
            unsafe {
                let layout = Layout::from_size_align_unchecked(self.capacity * size, ALIGNMENT);
                let start = alloc(layout);
                if start.is_null() {
                    handle_alloc_error(layout);
                }
                start.copy_from_nonoverlapping(self.start, used);
                self.start = start;
            }
        }
        self.length += 1;
        self.start.wrapping_add(used)
    }
}

impl<T> List<T> {
    pub fn new() -> Self {
        const { assert!(size_of::<T>() > 0 && align_of::<T>() <= ALIGNMENT) };
        let start = std::ptr::without_provenance_mut(ALIGNMENT);
        Self { block: Block { start, length: 0, capacity: 0 }, items: PhantomData }
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        // SAFETY: the place is aligned, and is this item's alone.
        unsafe { self.block.lengthen(size_of::<T>()).cast::<T>().write(item) }
    }

    pub fn truncate(&mut self, length: usize) {
        self.block.length = self.block.length.min(length);
    }

    pub fn clear(&mut self) {
        self.truncate(0);
    }

    pub fn leak<'a>(self) -> &'a mut [T] {
        // SAFETY: as for `deref`, and the list is gone.
        unsafe { std::slice::from_raw_parts_mut(self.block.start.cast(), self.block.length) }
    }
}

impl<T> From<[T; 1]> for List<T> {
    fn from([item]: [T; 1]) -> Self {
        let mut list = Self::new();
        list.push(item);
        list
    }
}

impl<T> Deref for List<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        // SAFETY: the start is aligned and not null, and `push` has written so many items.
        unsafe { std::slice::from_raw_parts(self.block.start.cast(), self.block.length) }
    }
}

impl<T> DerefMut for List<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`.
        unsafe { std::slice::from_raw_parts_mut(self.block.start.cast(), self.block.length) }
    }
}

impl<T: Clone> Clone for List<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::new();
        self.iter().for_each(|item| copy.push(item.clone()));
        copy
    }
}

impl<T: PartialEq> PartialEq for List<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: fmt::Debug> fmt::Debug for List<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(formatter)
    }
}
