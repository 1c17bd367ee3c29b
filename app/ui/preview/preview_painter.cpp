#include "ui/preview/preview_painter.hpp"

#include "model/raster/pixels.hpp"
#include "ui/canvas/mask_painting.hpp"
#include "ui/canvas/pixel_painting.hpp"
#include "ui/look/theme.hpp"

namespace hitmask::app {
namespace {

QImage fadedOutside(QImage art, const Bitmap& mask) {
    art.convertTo(QImage::Format_ARGB32);
    for (int y = 0; y < art.height(); ++y) {
        const std::span<const std::uint64_t> solid = mask.row(y);
        QRgb* row = pixelRow(art, y);
        for (int x = 0; x < art.width(); ++x) {
            if ((solid[x / 64] >> (x % 64) & 1) == 0) {
                row[x] = qRgba(qRed(row[x]), qGreen(row[x]), qBlue(row[x]), qAlpha(row[x]) * 2 / 5);
            }
        }
    }
    return art;
}

class PreviewPainter {
public:
    PreviewPainter(QPainter& painter, const QRect& area, const Editor& editor, const PreviewScene& scene,
                   const QPalette& palette)
        : m_painter(painter), m_area(withRoomForLines(painter, area)), m_editor(editor), m_scene(scene),
          m_palette(palette), m_view(editor.workspace.viewOptions()) {}

    void paint() {
        const PreviewOptions& options = m_scene.options();
        const bool hasMap = m_scene.map().kind() != PreviewMap::Kind::None;
        paintChecker(m_painter, hasMap ? m_area & m_scene.map().extent() : m_area, m_palette);
        if (hasMap) {
            paintMap();
        }
        if (options.showsHitArea) {
            paintRegion(m_painter, m_scene.hitArea(), withAlpha(colours::hit, 120), 36);
        }
        const HitReport pair = m_scene.pairReport();
        for (const Slot slot : bothSlots) {
            paintSprite(slot, pair.state);
        }
        paintHit(m_scene.mapReport());
        paintHit(pair);
        if (options.showsHitArea || (hasMap && options.showsSpawnArea)) {
            const PreviewSprite& active = m_scene.sprite(m_scene.active());
            paintPivot(m_painter, active.position + pixelAt(active.pivot) + QPointF(0.5, 0.5));
        }
        if (const std::optional<Touch> touch = options.showsNormal ? m_scene.touch() : std::nullopt) {
            paintNormal(*touch);
        }
    }

private:
    QRgb colourOf(LayerId id) const {
        const Layer* layer = m_editor.project().layer(id);
        return layer != nullptr ? layer->colour : 0;
    }

    void paintMap() {
        const PreviewMap& map = m_scene.map();
        const QRect area = m_area & (map.extent() | toQt(map.collision().bounds()));
        paintBox(m_painter, map.extent(), m_palette.color(roles::border));
        if (area.isEmpty() || !showsMapCollision(area)) {
            return;
        }
        const auto paintArt = [&] {
            if (m_view.showsArt()) {
                paintTiles(m_painter, m_editor.snapshot(),
                           [&](const auto& visit) { map.forEachTile(area, visit); });
            }
        };
        const ShownMask collision{{map.collision().to_bitmap(toCore(area)), area.topLeft()},
                                  colourOf(map.layer())};
        paintMasked(m_painter, area, paintArt, {collision}, lookOf(m_view, m_palette));
        if (m_scene.options().showsSpawnArea) {
            paintRegion(m_painter, m_scene.spawnArea(m_area), colours::clear, 76);
        }
        const PreviewSprite& active = m_scene.sprite(m_scene.active());
        m_painter.setOpacity(0.75);
        for (const QPoint corner : m_scene.scattered()) {
            paintImage(m_painter, corner, active.art, active.artPart);
        }
        m_painter.setOpacity(1);
    }

    void paintSprite(Slot slot, HitReport::State state) {
        const PreviewSprite& sprite = m_scene.sprite(slot);
        const QRect shown = sprite.box() & m_area;
        if (shown.isEmpty()) {
            return;
        }
        const Stencil mask{sprite.pixels.cropped(toCore(shown.translated(-sprite.corner()))),
                           shown.topLeft()};
        const QRect part = shown.translated(sprite.artPart.topLeft() - sprite.corner());
        MaskLook look = lookOf(m_view, m_palette);
        // A veil would lie over what is behind the sprite too, so its art is faded instead.
        const bool fades = std::exchange(look.veil, {}).isValid();
        const auto paintArt = [&] {
            if (fades) {
                m_painter.drawImage(shown, fadedOutside(sprite.art.copy(part), mask.bitmap));
            } else if (m_view.showsArt()) {
                paintImage(m_painter, shown.topLeft(), sprite.art, part);
            }
        };
        paintMasked(m_painter, shown, paintArt, {ShownMask{mask, colourOf(sprite.setup.layer)}}, look);
        const QColor boxColour =
            state == HitReport::State::BoxesOnly ? colourOfState(state) : m_palette.color(roles::muted);
        paintDashedBox(m_painter, sprite.box(), boxColour);

        const Unzoomed toWidget(m_painter);
        const bool isActive = slot == m_scene.active();
        const QRectF box = toWidget(sprite.box());
        const QSizeF size(14, 15);
        const QRectF tag(slot == Slot::A ? box.topLeft() - QPointF(size.width(), 0)
                                         : box.topRight() + QPointF(1, 0),
                         size);
        m_painter.fillRect(tag, m_palette.color(isActive ? QPalette::Text : roles::border));
        m_painter.setPen(m_palette.color(isActive ? QPalette::Window : QPalette::Text));
        m_painter.drawText(tag, Qt::AlignCenter, letterOf(slot));
    }

    void paintHit(const HitReport& report) {
        if (report.first) {
            paintFill(m_painter, report.shared, colours::hit);
            paintBox(m_painter, {*report.first, *report.first}, Qt::black, 3);
            paintBox(m_painter, {*report.first, *report.first}, Qt::white);
        }
    }

    void paintNormal(const Touch& touch) {
        if (touch.normal.isNull()) {
            return;
        }
        const Unzoomed toWidget(m_painter);
        const QPointF tip = toWidget(touch.position) + touch.normal * 32;
        const QPointF side(-touch.normal.y() * 4, touch.normal.x() * 4);
        const QPointF neck = tip - touch.normal * 7;
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (const QPen& pen : {QPen(Qt::black, 4, Qt::SolidLine, Qt::RoundCap),
                                QPen(Qt::white, 2, Qt::SolidLine, Qt::RoundCap)}) {
            m_painter.setPen(pen);
            m_painter.drawLines(
                QList<QLineF>{{toWidget(touch.position), tip}, {tip, neck + side}, {tip, neck - side}});
        }
    }

    QPainter& m_painter;
    QRect m_area;
    const Editor& m_editor;
    const PreviewScene& m_scene;
    const QPalette& m_palette;
    const ViewOptions& m_view;
};

} // namespace

void paintPreview(QPainter& painter, const QRect& area, const Editor& editor, const PreviewScene& scene,
                  const QPalette& palette) {
    PreviewPainter(painter, area, editor, scene, palette).paint();
}

bool showsMapCollision(const QRect& area) {
    constexpr std::int64_t mostPixels = std::int64_t{4096} * 4096;
    return std::int64_t{area.width()} * area.height() <= mostPixels &&
           std::max(area.width(), area.height()) <= max_side / 2;
}

QColor colourOfState(HitReport::State state) {
    switch (state) {
    case HitReport::State::Apart: return colours::clear;
    case HitReport::State::BoxesOnly: return colours::caution;
    default: return colours::hit;
    }
}

} // namespace hitmask::app
