#pragma once

#include "model/attaching/attaching.hpp"
#include "model/edits/sheet_edit.hpp"

namespace hitmask::app {

/// A project whose art lies in memory, for tests of the model. It starts with one layer, and one sheet under
/// the alpha rule.
class Studio : private ArtSupply {
public:
    static constexpr const char* firstPath = "/game/art.png";

    /// An empty tile means one frame.
    explicit Studio(const QImage& image, QSize tile = {});

    const Snapshot& snapshot() const { return m_snapshot; }
    const Project& project() const { return m_snapshot.project; }
    const Sheet& sheet(int index = 0) const { return m_snapshot.sheets[index]; }
    /// The final masks of a sheet, in its layout.
    QStringList rows(int sheet = 0, int layer = 0) const;

    void addSheet(const QString& path, const QImage& image, QSize tile = {});
    void edit(const std::function<void(Project&)>& change);
    void editSheet(const SheetChange& change, int index = 0);
    /// These are for the first sheet.
    void setRecipe(const Recipe& recipe, LayerId layer = {});
    void paint(const QRect& area, Ink ink, LayerId layer = {});

    /// As when the file changes under the open editor.
    void replaceArt(const LoadedArt& art, const QString& path = firstPath);
    /// As an undo does.
    void returnTo(const Project& project);
    /// As when the project is opened anew, with no memory of earlier art.
    void open(const Project& project);

private:
    LoadedArt artOf(const SourceReference& source) override { return m_art.at(source.paths.front()); }
    LoadedMap mapOf(const SourceReference& /*source*/) override { return {}; }
    std::vector<SharedMap> mapsOf(const SourceReference& /*source*/) override { return {}; }

    std::map<QString, LoadedArt> m_art;
    Snapshot m_snapshot;
};

} // namespace hitmask::app
