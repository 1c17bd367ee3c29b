#include "formats/export/export_option.hpp"

#include <QObject>

#include <algorithm>
#include <cmath>
#include <set>

namespace hitmask::app {

QString ExportOption::valueIn(const ExportTarget& target) const {
    return target.options.value(name, defaultValue);
}

QStringList ExportOption::namesIn(const ExportTarget& target) const {
    return valueIn(target).split('\n', Qt::SkipEmptyParts);
}

std::optional<QString> ExportOption::objectionTo(const QString& value) const {
    if (kind == Kind::Choice && std::ranges::find(choices, value, &Choice::word) == choices.end()) {
        QStringList words;
        std::ranges::transform(choices, std::back_inserter(words), &Choice::word);
        return QObject::tr("one of %1").arg(words.join(", "));
    }
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (isWhole && !(isNumber && number >= least && number <= most && number == std::floor(number))) {
        return QObject::tr("a whole number from %1 to %2").arg(least).arg(most);
    }
    if (kind == Kind::Number && !(isNumber && number >= least && number <= most)) {
        return QObject::tr("a number from %1 to %2").arg(least).arg(most);
    }
    return std::nullopt;
}

const Sheet& chosenSheet(const Snapshot& snapshot, const ExportTarget& target) {
    return *orThrow(chooseSheet(snapshot, sheetOption.valueIn(target), target.path));
}

const Layer& chosenLayer(const Snapshot& snapshot, const ExportTarget& target) {
    return *orThrow(chooseLayer(snapshot.project, layerOption.valueIn(target), target.path));
}

const TileMap& chosenMap(const Snapshot& snapshot, const ExportTarget& target) {
    return *orThrow(chooseMap(snapshot, mapOption.valueIn(target), target.path));
}

std::vector<const Layer*> chosenLayers(const Snapshot& snapshot, const ExportTarget& target) {
    // One name may itself have several lines.
    if (const Layer* only = snapshot.project.layerNamed(layersOption.valueIn(target))) {
        return {only};
    }
    std::set<const Layer*> layers;
    for (const QString& name : layersOption.namesIn(target)) {
        layers.insert(orThrow(chooseLayer(snapshot.project, name, target.path)));
    }
    return {layers.begin(), layers.end()};
}

std::vector<const Layer*> chosenLayersOrAll(const Snapshot& snapshot, const ExportTarget& target) {
    std::vector<const Layer*> layers = chosenLayers(snapshot, target);
    if (layers.empty()) {
        for (const Layer& layer : snapshot.project.layers) {
            layers.push_back(&layer);
        }
    }
    return layers;
}

std::vector<const Sheet*> chosenSheets(const Snapshot& snapshot, const ExportTarget& target) {
    QStringList names = sheetOption.namesIn(target);
    if (names.size() > 1 && chooseSheet(snapshot, sheetOption.valueIn(target), {})) {
        names = {sheetOption.valueIn(target)};
    }
    names.removeDuplicates();
    std::vector<const Sheet*> sheets;
    for (const QString& name : names) {
        sheets.push_back(orThrow(chooseSheet(snapshot, name, target.path)));
    }
    return sheets;
}

double chosenMaxError(const ExportTarget& target) {
    return maxErrorOption.valueIn(target).toDouble();
}

} // namespace hitmask::app
