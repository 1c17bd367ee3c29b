#include "editing/commands/export_list.hpp"

#include "formats/export/exporting.hpp"
#include "formats/export/godot/godot_scene.hpp"
#include "formats/export/names.hpp"
#include "formats/sources/output_guard.hpp"

#include <QDir>
#include <QRegularExpression>

namespace hitmask::app {

namespace {

/// Whether the format chooses several sheets or layers by itself, if it is given none.
bool hasDefaultList(const ExportTarget& target, const ExportOption& kind) {
    return std::ranges::any_of(exporterNamed(target.format)->options, [&](const ExportOption& option) {
        return option.kind == kind.kind && *option.whenEmpty != '\0';
    });
}

/// The name of its sheet or map, if it has one.
QString subjectOf(const ExportTarget& target) {
    return sheetOption.valueIn(target) + mapOption.valueIn(target);
}

} // namespace

ExportList::ExportList(const Editor& editor, QString stem)
    : m_editor(editor), m_stem(std::move(stem)), m_targets(editor.project().exports) {
    if (m_targets.empty()) {
        add();
        m_proposed = m_targets;
    }
}

QString ExportList::freePath(const QString& stem, const Exporter& exporter) const {
    // The art often has the same stem, and so may another export.
    const QStringList inputs = m_editor.document.library().filesNamedBy(m_editor.snapshot());
    const OutputGuard guard(inputs);
    const auto isTaken = [&](const QString& path) {
        const bool isOthers = inputs.contains(path) ||
                              (QFileInfo::exists(path) && !guard.allows(OutputGuard::Output::Unnamed, path));
        return (isOthers && !exporter.amendsFile) ||
               std::ranges::count(m_targets, path, &ExportTarget::path) > 0;
    };
    // Aseprite gives its own exports the name of the sprite's file, so that is left free before they exist
    // too.
    const bool isAseprites = (inputs.contains(stem + ".ase") || inputs.contains(stem + ".aseprite")) &&
                             QStringList{"json", "png"}.contains(exporter.extension);
    const QString ending = QString(".") + exporter.extension;
    QString path = stem + (isAseprites ? "-mask" : "") + ending;
    for (int number = 1; isTaken(path); ++number) {
        path = stem + "-mask" + (number > 1 ? QString::number(number) : QString()) + ending;
    }
    return path;
}

QString ExportList::freePathFor(const ExportTarget& target) const {
    const QString words = plainWordsFrom(subjectOf(target));
    const QString stem = words.isEmpty() ? m_stem : QFileInfo(m_stem).dir().filePath(words);
    // The level's own name is for the user's scene, which holds this one.
    return freePath(takesOption(target, mapOption) ? stem + "-collision" : stem,
                    *exporterNamed(target.format));
}

void ExportList::add() {
    m_targets.push_back({freePath(m_stem, exporters().front()), exporters().front().format});
}

void ExportList::remove(int row) {
    m_targets.erase(m_targets.begin() + row);
}

int ExportList::proposeFor(const Engine& engine) {
    std::erase_if(m_targets,
                  [&](const ExportTarget& target) { return std::ranges::count(m_proposed, target) > 0; });
    m_proposed.clear();
    std::optional<int> first;
    for (ExportTarget target :
         engine.propose(m_editor.snapshot(), {m_editor.workspace.sheet(), m_editor.workspace.map()})) {
        const auto known = std::ranges::find_if(m_targets, [&](const ExportTarget& other) {
            return other.path == target.path || (target.path.isEmpty() && other.format == target.format &&
                                                 subjectOf(other) == subjectOf(target));
        });
        first = first.value_or(static_cast<int>(known - m_targets.begin()));
        if (known == m_targets.end()) {
            target.path = target.path.isEmpty() ? freePathFor(target) : target.path;
            m_targets.push_back(target);
            m_proposed.push_back(target);
        }
    }
    return first.value_or(0);
}

void ExportList::setFormat(int row, const Exporter& exporter) {
    static const QRegularExpression addedEnding("-mask\\d*$");
    ExportTarget& old = m_targets[row];
    // Its own name is free for it.
    const QFileInfo file(std::exchange(old.path, {}));
    ExportTarget target{freePath(file.dir().filePath(file.completeBaseName().remove(addedEnding)), exporter),
                        exporter.format};
    if (const Sheet* sheet = leadingSheetOf(m_editor, old);
        sheet != nullptr && takesOption(target, sheetOption)) {
        target.options[sheetOption.name] = sheet->name;
    }
    if (takesOption(target, layerOption) && !hasDefaultList(target, layerOption)) {
        target.options[layerOption.name] = leadingLayerOf(m_editor, old).name;
    }
    old = target;
}

void ExportList::setPath(int row, const QString& path) {
    m_targets[row].path = QDir::cleanPath(QFileInfo(m_stem).dir().absoluteFilePath(path));
}

void ExportList::setOption(int row, const ExportOption& option, const QString& value) {
    ExportTarget& target = m_targets[row];
    if (option.kind == ExportOption::Kind::Sheet && option.valueIn(target) != value) {
        target.options.remove(animationsOption.name);
    }
    target.options[option.name] = value;
}

bool takesOption(const ExportTarget& target, const ExportOption& option) {
    const Exporter* exporter = exporterNamed(target.format);
    return exporter != nullptr && exporter->hasOption(option.name);
}

const Sheet* leadingSheetOf(const Editor& editor, const ExportTarget& target) {
    if (takesOption(target, sheetOption)) {
        const Snapshot& snapshot = editor.snapshot();
        const QString name = sheetOption.namesIn(target).value(0);
        const auto tileset =
            std::ranges::find_if(snapshot.sheets, [](const Sheet& sheet) { return sheet.art->isTileset; });
        if (name.isEmpty() && tileset != snapshot.sheets.end() && hasDefaultList(target, sheetOption)) {
            return &*tileset;
        }
        if (const auto chosen = chooseSheet(snapshot, name, {})) {
            return *chosen;
        }
    }
    return editor.workspace.sheet();
}

const Layer& leadingLayerOf(const Editor& editor, const ExportTarget& target) {
    if (takesOption(target, layerOption)) {
        if (const auto chosen = chooseLayer(editor.project(), layerOption.namesIn(target).value(0), {})) {
            return **chosen;
        }
    }
    return editor.workspace.layer();
}

} // namespace hitmask::app
