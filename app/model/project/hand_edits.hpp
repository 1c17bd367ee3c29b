#pragma once

#include "model/base/sparse_table.hpp"
#include "model/raster/stencil.hpp"

#include <functional>

namespace hitmask::app {

/// What painting does to the pixels that it covers.
enum class Ink {
    Add,
    Erase,
    /// Back to whatever the recipe makes of them.
    Reset,
};

/// The pixels of one frame and layer that the user has decided, in the frame's coordinates:
/// `mask = (generated | added) & ~erased`.
///
/// They are kept in small patches, so that a stroke on a huge frame adds little to the undo history, and
/// they do not know the frame's size, so that they survive its shrinking.
class HandEdits {
public:
    bool isEmpty() const { return m_patches.isEmpty(); }

    /// Pixels at negative coordinates are ignored.
    void paint(const Stencil& covered, Ink ink);
    /// Paints `other` over these, moved by `offset` and cut to `area`.
    void overlay(const HandEdits& other, QPoint offset, const QRect& area);

    /// Turns a part of the generated mask into that part of the final one.
    void applyTo(Stencil& mask) const;
    /// The pixels of `area` that were painted with either ink.
    Stencil painted(const QRect& area) const;
    /// Calls `visit(added, erased)` for each patch, top to bottom. The two have the same rectangle.
    void forEachPatch(const std::function<void(const Stencil&, const Stencil&)>& visit) const;

    bool operator==(const HandEdits&) const = default;

private:
    struct Patch {
        Stencil added;
        Stencil erased;

        bool operator==(const Patch&) const = default;
    };

    SparseTable<Patch> m_patches;
};

} // namespace hitmask::app
