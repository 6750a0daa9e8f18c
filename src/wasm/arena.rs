//! The allocator of a module in a page. Nothing outlives a call, so each call starts with all the memory free.
#![allow(unsafe_code, reason = "an allocator hands out raw memory")]

use std::alloc::{GlobalAlloc, Layout};
use std::arch::wasm32::{memory_grow, memory_size};
use std::ptr::{null_mut, with_exposed_provenance_mut};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

#[cfg(target_feature = "atomics")]
compile_error!("the arena is for a module with one thread");

const PAGE: usize = 65_536;
/// Every block has this alignment, which is the largest of any type that we use. A larger one is refused.
const ALIGNMENT: usize = 16;
/// The value model makes and drops lists in its loops. The other modules need so little that they never reuse a block,
/// which lets the compiler leave out all their code for dropping.
const REUSES: bool = cfg!(any(feature = "wasm-values", feature = "wasm-keyframes"));

/// With one thread, an atomic is a plain number that may stand in a static.
struct Arena {
    /// The first free address, which is aligned.
    next: AtomicUsize,
    /// For each power of two, the last freed block of that size, which starts with the address of the one before.
    freed: [AtomicUsize; 32],
}

#[global_allocator]
static ARENA: Arena = Arena { next: AtomicUsize::new(0), freed: [const { AtomicUsize::new(0) }; 32] };

// SAFETY: the linker defines it, and we take only its address.
unsafe extern "C" {
    /// It lies after the stack and the data.
    static __heap_base: u8;
}

/// Frees everything, unless a room waits to be taken.
///
/// # Safety
///
/// Nothing that was allocated before may be used or dropped afterwards, other than through [`take_room`].
#[inline(never)]
pub(super) unsafe fn reset() {
    #[cfg(feature = "wasm-steppers")]
    if !ROOM.0.load(Relaxed).is_null() {
        return;
    }
    ARENA.next.store((&raw const __heap_base).expose_provenance().next_multiple_of(ALIGNMENT), Relaxed);
    if REUSES {
        ARENA.freed.iter().for_each(|list| list.store(0, Relaxed));
    }
}

/// The start and the length of a leaked list, or null.
#[cfg(feature = "wasm-steppers")]
static ROOM: (std::sync::atomic::AtomicPtr<f64>, AtomicUsize) =
    (std::sync::atomic::AtomicPtr::new(null_mut()), AtomicUsize::new(0));

/// The address of a *room*: `count` numbers for JavaScript to fill, which last until a call has taken them.
#[cfg(feature = "wasm-steppers")]
pub(super) fn make_room(count: usize) -> usize {
    let start = vec![0.0; count].leak().as_mut_ptr();
    ROOM.0.store(start, Relaxed);
    ROOM.1.store(count, Relaxed);
    start.expose_provenance()
}

/// Gives the room away, or nothing if none waits. JavaScript can read it until the next call.
#[cfg(feature = "wasm-steppers")]
pub(super) fn take_room<'a>() -> &'a mut [f64] {
    let start = ROOM.0.swap(null_mut(), Relaxed);
    // SAFETY: `make_room` leaked so many numbers here, no reset has freed them, and the swap gives them out only once.
    if start.is_null() { &mut [] } else { unsafe { std::slice::from_raw_parts_mut(start, ROOM.1.load(Relaxed)) } }
}

/// Blocks are powers of two, from the alignment up. A layout's size is under 2³¹, so this is under 32.
fn size_class(size: usize) -> usize {
    ((size - 1) | (ALIGNMENT - 1)).ilog2() as usize + 1
}

// SAFETY: a block comes from memory past all others, or from a list of freed blocks of its size. The first starts at a
// multiple of `ALIGNMENT`, and each size is one. Before the first `reset`, `next` is 0 and every request fails.
unsafe impl GlobalAlloc for Arena {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (class, start) = (size_class(layout.size()), self.next.load(Relaxed));
        if layout.align() > ALIGNMENT || start == 0 {
            return null_mut();
        }
        let list = &self.freed[class % 32];
        if REUSES && list.load(Relaxed) != 0 {
            let block = with_exposed_provenance_mut::<usize>(list.load(Relaxed));
            // SAFETY: `dealloc` wrote an address here, and nothing has had the block since.
            list.store(unsafe { *block }, Relaxed);
            return block.cast();
        }
        let Some(end) = start.checked_add(1 << class) else { return null_mut() };
        let pages = (end / PAGE + 1).saturating_sub(memory_size(0));
        // Growing by a share keeps the copying linear where wasm2js stands in for the memory.
        if pages > 0 && memory_grow(0, pages + memory_size(0) / 4) == usize::MAX {
            return null_mut();
        }
        self.next.store(end, Relaxed);
        with_exposed_provenance_mut(start)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if REUSES {
            let before = self.freed[size_class(layout.size()) % 32].swap(block.expose_provenance(), Relaxed);
            // SAFETY: the block is ours again, and has at least 16 aligned bytes.
            unsafe { *block.cast::<usize>() = before };
        }
    }
}
