#include "ui/canvas/art_view.hpp"

#include "ui/canvas/pixel_painting.hpp"

#include <QMouseEvent>

namespace hitmask::app {

ArtView::ArtView(MaskSource mask, Decoration decoration)
    : m_mask(std::move(mask)), m_decoration(std::move(decoration)) {
    setAccessibleName(tr("Art"));
}

void ArtView::showImage(const QImage& image) {
    if (std::exchange(m_image, image).size() != image.size()) {
        fit();
    }
    update();
}

void ArtView::paintScene(QPainter& painter, const QRect& area) {
    const QRect shown = withRoomForLines(painter, area) & m_image.rect();
    if (!shown.isEmpty()) {
        paintChecker(painter, shown, palette());
        paintMasked(painter, shown, [&] { paintImage(painter, shown.topLeft(), m_image, shown); },
                    {m_mask(shown)}, {.veil = veilOf(palette())});
        m_decoration(painter, shown);
    }
}

void ArtView::pointerPressed(const QMouseEvent& event) {
    if (const QPoint pixel = pixelAt(toScene(event.position())); m_image.valid(pixel)) {
        emit pixelClicked(pixel);
    }
}

} // namespace hitmask::app
