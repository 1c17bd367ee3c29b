#pragma once

#include "ui/canvas/art_view.hpp"
#include "ui/dialogs/sliced_picture.hpp"

namespace hitmask::app {

/// A picture with the borders of its frames, and if wanted the mask that its rule gives.
class SlicingView : public ArtView {
public:
    explicit SlicingView(bool showsMask);

    /// Null shows nothing.
    void showPicture(const SlicedPicture* picture);

private:
    void paintFrames(QPainter& painter, const QRect& area) const;

    bool m_showsMask;
    const Art* m_art = nullptr;
    /// Null while the slicing is impossible.
    SharedArt m_cut;
    /// What `m_mask` was made by.
    std::optional<Recipe> m_recipe;
    Stencil m_mask;
};

} // namespace hitmask::app
