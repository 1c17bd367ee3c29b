#include "support/studio.hpp"

#include "model/masks/painting.hpp"
#include "support/pictures.hpp"

namespace hitmask::app {

Studio::Studio(const QImage& image, QSize tile) {
    addSheet(firstPath, image, tile);
}

QStringList Studio::rows(int sheet, int layer) const {
    return maskRows(m_snapshot, sheet, layer);
}

void Studio::addSheet(const QString& path, const QImage& image, QSize tile) {
    m_art[path] = app::artOf(image);
    SheetEntry sheet;
    sheet.name = "art";
    sheet.source.paths = QStringList(path);
    if (!tile.isEmpty()) {
        sheet.slicing = {Slicing::Kind::Grid, {tile}};
    }
    sheet.recipes[project().layers[0].id] = {};
    edit([&](Project& changed) { app::addSheet(changed, sheet); });
}

void Studio::edit(const std::function<void(Project&)>& change) {
    Project changed = project();
    change(changed);
    returnTo(changed);
}

void Studio::editSheet(const SheetChange& change, int index) {
    edit([&](Project& changed) { replaceSheet(changed, edited(sheet(index), change)); });
}

void Studio::setRecipe(const Recipe& recipe, LayerId layer) {
    editSheet([&](SheetEdit& edit) {
        for (const FrameId frame : recipe.floorFrames) {
            edit.idOf(static_cast<int>(frame));
        }
        edit.entry().recipes[layer] = recipe;
    });
}

void Studio::paint(const QRect& area, Ink ink, LayerId layer) {
    editSheet([&](SheetEdit& edit) { paintSheet(edit, layer, Stencil::filled(area), ink); });
}

void Studio::replaceArt(const LoadedArt& art, const QString& path) {
    m_art[path] = art;
    m_snapshot = withLatestArt(m_snapshot, *this);
}

void Studio::returnTo(const Project& project) {
    m_snapshot = attach(project, *this, m_snapshot);
}

void Studio::open(const Project& project) {
    m_snapshot = attach(project, *this);
}

} // namespace hitmask::app
