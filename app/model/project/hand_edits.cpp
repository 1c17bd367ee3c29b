#include "model/project/hand_edits.hpp"

#include "model/base/limits.hpp"

namespace hitmask::app {
namespace {

constexpr int patchSide = 32;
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
    forEachPlace(covered.rect(), [&](int index, const QRect& place) {
        const Stencil part = covered.within(place);
        if (part.isEmpty()) {
            return;
        }
        const Patch* before = m_patches.find(index);
        Patch patch = before != nullptr ? *before : Patch{Stencil().within(place), Stencil().within(place)};
        patch.added.subtract(part);
        patch.erased.subtract(part);
        if (ink != Ink::Reset) {
            (ink == Ink::Add ? patch.added : patch.erased).unite(part);
        }
        if (patch.added.isEmpty() && patch.erased.isEmpty()) {
            m_patches.remove(index);
        } else if (before == nullptr || patch != *before) {
            m_patches.set(index, std::move(patch));
        }
    });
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
    forEachPlace(mask.rect(), [&](int index, const QRect& place) {
        if (const Patch* patch = m_patches.find(index)) {
            mask.unite(patch->added.within(place & mask.rect()));
            mask.subtract(patch->erased);
        }
    });
}

Stencil HandEdits::painted(const QRect& area) const {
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
