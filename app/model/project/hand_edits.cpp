#include "model/project/hand_edits.hpp"

#include "model/base/limits.hpp"

namespace hitmask::app {
namespace {

constexpr int patchSide = HandEdits::patchSide;
constexpr int patchesInRow = limits::imageSide / patchSide + 1;

/// Calls `visit(index, rectangle)` for each place for a patch that `area` touches.
template <typename Visit>
void forEachPlace(const QRect& area, Visit visit) {
    const QRect inside = area & QRect(0, 0, limits::imageSide, limits::imageSide);
    if (inside.isEmpty()) {
        return;
    }
    for (int row = inside.top() / patchSide; row <= inside.bottom() / patchSide; ++row) {
        for (int column = inside.left() / patchSide; column <= inside.right() / patchSide; ++column) {
            visit(row * patchesInRow + column,
                  QRect(column * patchSide, row * patchSide, patchSide, patchSide));
        }
    }
}

} // namespace

void HandEdits::paint(const Stencil& covered, Ink ink) {
    assert(ink != Ink::Reset || m_ground == Ground::Generated);
    const bool leavesMark =
        ink == Ink::Add ? m_ground != Ground::Full : ink == Ink::Erase && m_ground != Ground::Empty;
    forEachPlace(covered.rect(), [&](int index, const QRect& place) {
        const Stencil part = covered.within(place);
        if (part.isEmpty()) {
            return;
        }
        const Patch* before = m_patches.find(index);
        Patch patch = before != nullptr ? *before : Patch{Stencil().within(place), Stencil().within(place)};
        patch.added.subtract(part);
        patch.erased.subtract(part);
        if (leavesMark) {
            (ink == Ink::Add ? patch.added : patch.erased).unite(part);
        }
        if (patch.added.isEmpty() && patch.erased.isEmpty()) {
            m_patches.remove(index);
        } else if (before == nullptr || patch != *before) {
            m_patches.set(index, std::move(patch));
        }
    });
}

HandEdits HandEdits::spelledOut(QSize frame) const {
    if (m_ground == Ground::Generated) {
        return *this;
    }
    HandEdits pixels;
    pixels.paint({fullBitmap(frame)}, m_ground == Ground::Full ? Ink::Add : Ink::Erase);
    pixels.overlay(*this, {}, {QPoint(), frame});
    return pixels;
}

void HandEdits::overlay(const HandEdits& other, QPoint offset, const QRect& area) {
    forEachPlace(area.translated(-offset), [&](int index, const QRect& place) {
        if (const Patch* patch = other.m_patches.find(index)) {
            const QRect target = place.translated(offset);
            paint(Stencil{patch->added.bitmap, target.topLeft()}.within(target & area), Ink::Add);
            paint(Stencil{patch->erased.bitmap, target.topLeft()}.within(target & area), Ink::Erase);
        }
    });
}

void HandEdits::applyTo(Stencil& mask) const {
    if (m_ground != Ground::Generated) {
        mask.bitmap.fill(toCore(QRect(QPoint(), sizeOf(mask.bitmap))), m_ground == Ground::Full);
    }
    forEachPlace(mask.rect(), [&](int index, const QRect& place) {
        if (const Patch* patch = m_patches.find(index)) {
            mask.unite(patch->added.within(place & mask.rect()));
            mask.subtract(patch->erased);
        }
    });
}

Stencil HandEdits::painted(const QRect& area) const {
    if (m_ground != Ground::Generated) {
        return Stencil::filled(area);
    }
    Stencil pixels = Stencil().within(area);
    forEachPlace(area, [&](int index, const QRect& place) {
        if (const Patch* patch = m_patches.find(index)) {
            pixels.unite(patch->added.within(place & area));
            pixels.unite(patch->erased.within(place & area));
        }
    });
    return pixels;
}

void HandEdits::forEachPatch(const std::function<void(const Stencil&, const Stencil&)>& visit) const {
    m_patches.forEach([&](int, const Patch& patch) { visit(patch.added, patch.erased); });
}

} // namespace hitmask::app
