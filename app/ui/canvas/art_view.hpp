#pragma once

#include "model/art/art.hpp"
#include "ui/canvas/mask_painting.hpp"
#include "ui/canvas/pixel_view.hpp"

namespace hitmask::app {

/// A sheet's art for a dialog, with whatever the dialog draws over it.
class ArtView : public PixelView {
    Q_OBJECT

public:
    using Decoration = std::function<void(QPainter&, const QRect& area)>;

    /// The mask in an area, if there is one to show.
    using MaskSource = std::function<std::optional<ShownMask>(const QRect& area)>;

    ArtView(MaskSource mask, Decoration decoration);

    void showImage(const QImage& image);

signals:
    void pixelClicked(QPoint pixel);

protected:
    QRect sceneRect() const override { return m_image.rect(); }
    void paintScene(QPainter& painter, const QRect& area) override;
    void pointerPressed(const QMouseEvent& event) override;

private:
    MaskSource m_mask;
    Decoration m_decoration;
    QImage m_image;
};

} // namespace hitmask::app
