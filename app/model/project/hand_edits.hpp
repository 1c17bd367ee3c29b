#pragma once

#include "model/base/limits.hpp"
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
/// `mask = (ground | shapes | added) & ~erased`.
///
/// They are kept in small patches, so that a stroke on a huge frame adds little to the undo history, and
/// they do not know the frame's size, so that they survive its shrinking.
class HandEdits {
public:
    /// What lies under the painted pixels. "This tile is empty" is a ground, and takes no pixels.
    enum class Ground { Generated, Empty, Full };

    static constexpr int patchSide = 32;
    /// All the pixels that can be painted.
    static constexpr QRect plane{-limits::overhang, -limits::overhang, limits::imageSide + limits::overhang,
                                 limits::imageSide + limits::overhang};

    HandEdits() = default;
    explicit HandEdits(Ground ground) : m_ground(ground) {}

    Ground ground() const { return m_ground; }
    bool hasPixels() const { return !m_patches.isEmpty() || hasPixelsBefore(); }
    /// Left of the frame, or above it.
    bool hasPixelsBefore() const { return !m_patchesBefore.isEmpty(); }
    bool isEmpty() const { return m_ground == Ground::Generated && !hasPixels(); }

    /// Pixels that no mask can reach are ignored. Resetting leaves pixels to the ground.
    void paint(const Stencil& covered, Ink ink);
    /// The same edits of a frame of this size, as pixels over the generated ground.
    HandEdits spelledOut(QSize frame) const;
    /// Paints the pixels of `other` over these, moved by `offset` and cut to `area`.
    void overlay(const HandEdits& other, QPoint offset, const QRect& area);

    /// Turns a part of the generated mask into that part of the final one. `frame` is what a full ground
    /// fills.
    void applyTo(Stencil& mask, const QRect& frame, const Stencil& shapes = {}) const;
    /// Around the added pixels.
    QRect addedBounds() const;
    /// The pixels of `area` that the recipe no longer decides.
    Stencil painted(const QRect& area) const;
    /// Calls `visit(added, erased)` for each patch, in rows. The two have the same rectangle.
    void forEachPatch(const std::function<void(const Stencil&, const Stencil&)>& visit) const;

    bool operator==(const HandEdits&) const = default;

private:
    /// No pixel is in both.
    struct Patch {
        Stencil added;
        Stencil erased;

        bool operator==(const Patch&) const = default;
    };

    const Patch* patchAt(const QRect& place) const;

    Ground m_ground = Ground::Generated;
    SparseTable<Patch> m_patches;
    /// Those left of the frame or above it. With the others, their keys would make every table deep.
    SparseTable<Patch> m_patchesBefore;
};

} // namespace hitmask::app
