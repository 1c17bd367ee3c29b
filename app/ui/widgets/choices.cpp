#include "ui/widgets/choices.hpp"

#include "ui/look/icons.hpp"

namespace hitmask::app {

std::vector<Choice> layerChoices(const Project& project) {
    std::vector<Choice> choices;
    std::ranges::transform(project.layers, std::back_inserter(choices), [](const Layer& layer) {
        return Choice{layer.name, static_cast<int>(layer.id), swatchIcon(layer.colour)};
    });
    return choices;
}

std::vector<Choice> sheetChoices(const Project& project) {
    std::vector<Choice> choices;
    std::ranges::transform(project.sheets, std::back_inserter(choices), [](const SheetEntry& sheet) {
        return Choice{sheet.name, static_cast<int>(sheet.id)};
    });
    return choices;
}

Choice ruleChoice(Rule rule) {
    const auto named = [rule](const QString& text) { return Choice{text, static_cast<int>(rule)}; };
    switch (rule) {
    case Rule::Alpha: return named(QObject::tr("Alpha"));
    case Rule::Key: return named(QObject::tr("Key colours"));
    case Rule::AlphaAndKey: return named(QObject::tr("Alpha and key colours"));
    case Rule::Floor: return named(QObject::tr("Floor tiles"));
    case Rule::Shapes: return named(QObject::tr("Tiled's shapes"));
    case Rule::Layer: return named(QObject::tr("Another layer"));
    case Rule::Full: return named(QObject::tr("The whole frame"));
    default: return named(QObject::tr("None (paint by hand)"));
    }
}

} // namespace hitmask::app
