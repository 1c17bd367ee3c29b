#include "model/project/hand_edits.hpp"

#include "model/base/limits.hpp"

namespace hitmask::app {
namespace {

constexpr int patchSide = HandEdits::patchSide;
constexpr int patchesInRow = HandEdits::plane.width() / patchSide + 1;

/// Calls `visit(rectangle)` for each place for a patch that `area` touches.
template <typename Visit>
void forEachPlace(const QRect& area, Visit visit) {
    constexpr QPoint first = HandEdits::plane.topLeft();
    const QRect inside = (area & HandEdits::plane).translated(-first);
    if (inside.isEmpty()) {
        return;
    }
    for (int row = inside.top() / patchSide; row <= inside.bottom() / patchSide; ++row) {
        for (int column = inside.left() / patchSide; column <= inside.right() / patchSide; ++column) {
            visit(QRect(first + QPoint(column, row) * patchSide, QSize(patchSide, patchSide)));
        }
    }
}

bool liesBefore(const QRect& place) {
    return place.x() < 0 || place.y() < 0;
}

int keyOfPatch(const QRect& place) {
    const QPoint corner = liesBefore(place) ? place.topLeft() - HandEdits::plane.topLeft() : place.topLeft();
    return corner.y() / patchSide * patchesInRow + corner.x() / patchSide;
}

} // namespace

const HandEdits::Patch* HandEdits::patchAt(const QRect& place) const {
    return (liesBefore(place) ? m_patchesBefore : m_patches).find(keyOfPatch(place));
}

void HandEdits::paint(const Stencil& covered, Ink ink) {
    forEachPlace(covered.rect(), [&](const QRect& place) {
        const Stencil part = covered.within(place);
        if (part.isEmpty()) {
            return;
        }
        const Patch* before = patchAt(place);
        Patch patch = before != nullptr ? *before : Patch{Stencil().within(place), Stencil().within(place)};
        patch.added.subtract(part);
        patch.erased.subtract(part);
        if (ink != Ink::Reset) {
            (ink == Ink::Add ? patch.added : patch.erased).unite(part);
        }
        SparseTable<Patch>& patches = liesBefore(place) ? m_patchesBefore : m_patches;
        if (patch.added.isEmpty() && patch.erased.isEmpty()) {
            patches.remove(keyOfPatch(place));
        } else if (before == nullptr || patch != *before) {
            patches.set(keyOfPatch(place), std::move(patch));
        }
    });
}

HandEdits HandEdits::spelledOut(QSize frame) const {
    if (m_ground == Ground::Generated) {
        return *this;
    }
    HandEdits pixels;
    pixels.paint({fullBitmap(frame)}, m_ground == Ground::Full ? Ink::Add : Ink::Erase);
    forEachPatch([&](const Stencil& added, const Stencil& erased) {
        pixels.paint(added, Ink::Add);
        pixels.paint(erased, Ink::Erase);
    });
    return pixels;
}

void HandEdits::overlay(const HandEdits& other, QPoint offset, const QRect& area) {
    forEachPlace(other.hasPixels() ? area.translated(-offset) : QRect(), [&](const QRect& place) {
        if (const Patch* patch = other.patchAt(place)) {
            const QRect target = place.translated(offset);
            paint(Stencil{patch->added.bitmap, target.topLeft()}.within(target & area), Ink::Add);
            paint(Stencil{patch->erased.bitmap, target.topLeft()}.within(target & area), Ink::Erase);
        }
    });
}

void HandEdits::applyTo(Stencil& mask, const QRect& frame, const Stencil& shapes) const {
    if (m_ground != Ground::Generated) {
        mask.bitmap.fill(toCore(QRect(QPoint(), sizeOf(mask.bitmap))), false);
        mask.bitmap.fill(toCore(frame.translated(-mask.origin)), m_ground == Ground::Full);
    }
    mask.unite(shapes.within(shapes.rect() & mask.rect()));
    forEachPlace(hasPixels() ? mask.rect() : QRect(), [&](const QRect& place) {
        if (const Patch* patch = patchAt(place)) {
            mask.unite(patch->added.within(place & mask.rect()));
            mask.subtract(patch->erased);
        }
    });
}

QRect HandEdits::addedBounds() const {
    QRect bounds;
    forEachPatch([&](const Stencil& added, const Stencil&) {
        bounds |= toQt(added.bitmap.bounds()).translated(added.origin);
    });
    return bounds;
}

Stencil HandEdits::painted(const QRect& area) const {
    if (m_ground != Ground::Generated) {
        return Stencil::filled(area);
    }
    Stencil pixels = Stencil().within(area);
    forEachPlace(area, [&](const QRect& place) {
        if (const Patch* patch = patchAt(place)) {
            pixels.unite(patch->added.within(place & area));
            pixels.unite(patch->erased.within(place & area));
        }
    });
    return pixels;
}

void HandEdits::forEachPatch(const std::function<void(const Stencil&, const Stencil&)>& visit) const {
    for (const SparseTable<Patch>* patches : {&m_patchesBefore, &m_patches}) {
        patches->forEach([&](int, const Patch& patch) { visit(patch.added, patch.erased); });
    }
}

} // namespace hitmask::app
