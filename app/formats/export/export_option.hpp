#pragma once

#include "model/snapshot/snapshot.hpp"

#include <span>

namespace hitmask::app {

/// A choice that an exporter offers. It becomes a flag on the command line and a row in the dialog.
struct ExportOption {
    enum class Kind {
        /// The name of one of the project's sheets, layers or maps; empty for the first.
        Sheet,
        Layer,
        Map,
        /// The name of an animation of the target's sheet.
        Animation,
        /// The word of one of `choices`.
        Choice,
        /// From `least` to `most`, written with a decimal point.
        Number,
        /// Anything; empty leaves it to the exporter.
        Text,
    };

    struct Choice {
        const char* word;
        const char* label;
    };

    /// The flag without its dashes, and the key in `ExportTarget::options`.
    const char* name;
    const char* label;
    const char* help;
    Kind kind;
    const char* defaultValue = "";
    std::span<const Choice> choices = {};
    double least = 0;
    double most = 0;
    /// How far one click moves a number.
    double step = 1;
    bool isWhole = false;
    /// What a number counts, such as "px".
    const char* unit = "";
    /// It takes several names, with a line for each. Its flag is then repeatable.
    bool isList = false;
    /// For a list whose default is not simply the first, a few words on what it is.
    const char* whenEmpty = "";

    /// The target's value, or else the default.
    QString valueIn(const ExportTarget& target) const;
    /// The same, for a list.
    QStringList namesIn(const ExportTarget& target) const;
    /// For a value that it cannot take, what it does take, such as "a number from 0 to 64".
    std::optional<QString> objectionTo(const QString& value) const;
};

inline constexpr ExportOption sheetOption = {"sheet", "Sheet", "The sheet to write (default: the first).",
                                             ExportOption::Kind::Sheet};
inline constexpr ExportOption layerOption = {"layer", "Layer", "The layer to write (default: the first).",
                                             ExportOption::Kind::Layer};
inline constexpr ExportOption mapOption = {"map", "Map", "The map to write (default: the first).",
                                           ExportOption::Kind::Map};
inline constexpr ExportOption layersOption = {.name = "layer",
                                              .label = "Layers",
                                              .help = "The layers to write.",
                                              .kind = ExportOption::Kind::Layer,
                                              .isList = true};
inline constexpr ExportOption maxErrorOption = {
    .name = "max-error",
    .label = "Max error",
    .help = "How many pixels an outline may stray from the mask; 0 is exact (default: 1).",
    .kind = ExportOption::Kind::Number,
    .defaultValue = "1",
    .most = 64,
    .step = 0.25,
    .unit = "px",
};

/// What the target chose with those options. These throw `Refusal` for a name that the project lacks.
const Sheet& chosenSheet(const Snapshot& snapshot, const ExportTarget& target);
const Layer& chosenLayer(const Snapshot& snapshot, const ExportTarget& target);
const TileMap& chosenMap(const Snapshot& snapshot, const ExportTarget& target);
/// In the project's order, each once. Empty if the target names none.
std::vector<const Layer*> chosenLayers(const Snapshot& snapshot, const ExportTarget& target);
std::vector<const Layer*> chosenLayersOrAll(const Snapshot& snapshot, const ExportTarget& target);
/// In the target's order, each once. Empty if it names none.
std::vector<const Sheet*> chosenSheets(const Snapshot& snapshot, const ExportTarget& target);
double chosenMaxError(const ExportTarget& target);

} // namespace hitmask::app
