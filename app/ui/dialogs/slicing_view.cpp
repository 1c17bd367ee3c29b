#include "ui/dialogs/slicing_view.hpp"

#include "model/recipes/pixel_rules.hpp"
#include "ui/canvas/pixel_painting.hpp"

namespace hitmask::app {

SlicingView::SlicingView(bool showsMask)
    : ArtView(
          [this](const QRect& area) {
              return m_mask.rect().isEmpty() ? std::nullopt
                                             : std::optional(ShownMask{m_mask.within(area),
                                                                       emptyProject().layers.front().colour});
          },
          [this](QPainter& painter, const QRect& area) { paintFrames(painter, area); }),
      m_showsMask(showsMask) {}

void SlicingView::showPicture(const SlicedPicture* picture) {
    if (const Art* art = picture != nullptr ? &picture->art() : nullptr; std::exchange(m_art, art) != art) {
        m_recipe.reset();
        m_mask = {};
        showImage(art != nullptr ? art->image : QImage());
    }
    m_cut = picture != nullptr && picture->cut() ? *picture->cut() : nullptr;
    if (picture != nullptr && m_showsMask && m_recipe != picture->settings().recipe) {
        m_recipe = picture->settings().recipe;
        m_mask = {picture->hasKey() || m_recipe->rule == Rule::Alpha ? applyRule(m_art->image, *m_recipe)
                  : m_recipe->rule == Rule::Full                     ? fullBitmap(m_art->image.size())
                                                                     : Bitmap()};
    }
    update();
}

void SlicingView::paintFrames(QPainter& painter, const QRect& area) const {
    if (!m_cut) {
        return;
    }
    Stencil unused = Stencil::filled(area);
    for (const int frame : m_cut->framesIn(area)) {
        unused.bitmap.fill(toCore(m_cut->frames[frame].rect.translated(-area.topLeft())), false);
    }
    paintFill(painter, unused, QColor(0, 0, 0, 130));
    paintFrameGrid(painter, *m_cut, area, QColor(0, 0, 0, 110), 3);
    paintFrameGrid(painter, *m_cut, area, Qt::white);
}

} // namespace hitmask::app
