#pragma once

#include "editing/editor.hpp"
#include "ui/canvas/art_view.hpp"

#include <set>

namespace hitmask::app {

/// What an export holds: a map's collision, or a sheet's masks and the polygons that are made of them.
class ExportPreview : public ArtView {
    Q_OBJECT

public:
    explicit ExportPreview(const Editor& editor);

    /// One without a format shows the current sheet.
    void showTarget(const ExportTarget& target);

signals:
    /// How many vertices the polygons have. Empty while there are none, or they are being counted.
    void counted(const QString& text);

private:
    /// Null for a map.
    const Sheet* shownSheet() const;
    /// Unset if the export has no polygons.
    std::optional<double> maxError() const;
    void refresh();
    void showMap();
    void countVertices(const Sheet& sheet, double error);
    std::optional<ShownMask> maskIn(const QRect& area) const;
    void paintOverArt(QPainter& painter, const QRect& area) const;

    const Editor& m_editor;
    ExportTarget m_target;
    /// The shown sheet's frames that the export leaves bare.
    std::set<int> m_scenery;
    Job m_job;
};

} // namespace hitmask::app
