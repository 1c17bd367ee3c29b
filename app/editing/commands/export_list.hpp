#pragma once

#include "editing/editor.hpp"
#include "formats/export/engines.hpp"
#include "formats/export/exporters.hpp"

namespace hitmask::app {

/// The project's exports while the user changes them. New ones get names that nothing else has.
class ExportList {
public:
    /// `stem` is the path, without an extension, that new exports start from. A project that has no exports
    /// is proposed the usual one.
    ExportList(const Editor& editor, QString stem);

    const std::vector<ExportTarget>& targets() const { return m_targets; }

    /// Of the usual format, as the last row.
    void add();
    void remove(int row);
    /// Takes back what was proposed before, unless it has been changed since. Gives the row of the engine's
    /// first export.
    int proposeFor(const Engine& engine);
    /// The export keeps its sheet and its layer, and the stem of its name.
    void setFormat(int row, const Exporter& exporter);
    /// A relative path counts from the stem's folder.
    void setPath(int row, const QString& path);
    /// Another sheet starts with all of its animations.
    void setOption(int row, const ExportOption& option, const QString& value);

private:
    QString freePath(const QString& stem, const Exporter& exporter) const;
    QString freePathFor(const ExportTarget& target) const;

    const Editor& m_editor;
    QString m_stem;
    std::vector<ExportTarget> m_targets;
    std::vector<ExportTarget> m_proposed;
};

/// False for a format that this version lacks.
bool takesOption(const ExportTarget& target, const ExportOption& option);
/// The first that the export writes, or else the current one. The sheet is null if the project has none.
const Sheet* leadingSheetOf(const Editor& editor, const ExportTarget& target);
const Layer& leadingLayerOf(const Editor& editor, const ExportTarget& target);

} // namespace hitmask::app
