//! The allocator of a module in a page. Nothing outlives a call, so each call starts with all the memory free.
#![allow(unsafe_code, reason = "an allocator hands out raw memory")]

use std::alloc::{GlobalAlloc, Layout};
use std::arch::wasm32::{memory_grow, memory_size};
use std::cell::Cell;

const PAGE: usize = 65_536;
/// The value model makes and drops lists in its loops. The other modules need so little that they never reuse a block,
/// which lets the compiler leave out all their code for dropping.
const REUSES: bool = cfg!(any(feature = "wasm-values", feature = "wasm-keyframes"));

struct Arena {
    next: Cell<usize>,
    /// For each power of two, the last freed block of that size, which starts with the address of the one before.
    freed: [Cell<usize>; 32],
}

// SAFETY: the module has one thread.
unsafe impl Sync for Arena {}

#[global_allocator]
static ARENA: Arena = Arena { next: Cell::new(0), freed: [const { Cell::new(0) }; 32] };

unsafe extern "C" {
    /// The linker puts it after the stack and the data.
    static __heap_base: u8;
}

/// Frees everything. Only an export may call it, before it has allocated.
pub(super) fn reset() {
    ARENA.next.set(&raw const __heap_base as usize);
    if REUSES {
        ARENA.freed.iter().for_each(|list| list.set(0));
    }
}

/// The address of `count` numbers, for JavaScript to fill. It traps if there is no memory for them.
#[cfg(feature = "wasm-steppers")]
pub(super) fn room(count: usize) -> usize {
    // SAFETY: the size is not 0.
    let start =
        Layout::array::<f64>(count.max(1)).map_or(std::ptr::null_mut(), |layout| unsafe { ARENA.alloc(layout) });
    assert!(!start.is_null());
    start as usize
}

/// Blocks are powers of two, from 16 bytes up, which also aligns them for every type that we use.
fn size_class(size: usize) -> usize {
    ((size - 1) | 15).ilog2() as usize + 1
}

// SAFETY: a block comes from memory past all others, or from a list of freed blocks of its size.
unsafe impl GlobalAlloc for Arena {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let class = size_class(layout.size());
        let list = &self.freed[class % 32];
        if REUSES && list.get() != 0 {
            // SAFETY: `dealloc` wrote this address.
            return list.replace(unsafe { *(list.get() as *const usize) }) as *mut u8;
        }
        let start = self.next.get();
        let Some(end) = start.checked_add(1 << class) else { return std::ptr::null_mut() };
        let pages = (end / PAGE + 1).saturating_sub(memory_size(0));
        // Growing by a share keeps the copying linear where wasm2js stands in for the memory.
        if pages > 0 && memory_grow(0, pages + memory_size(0) / 4) == usize::MAX {
            return std::ptr::null_mut();
        }
        self.next.set(end);
        start as *mut u8
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if REUSES {
            // SAFETY: the block is ours again, and has at least 16 aligned bytes.
            unsafe { *block.cast::<usize>() = self.freed[size_class(layout.size()) % 32].replace(block as usize) };
        }
    }
}
