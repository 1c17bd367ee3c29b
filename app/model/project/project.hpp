#pragma once

#include "model/base/shared_list.hpp"
#include "model/project/map_entry.hpp"
#include "model/project/sheet_entry.hpp"

#include <QMap>

namespace hitmask::app {

/// A kind of collision, such as a body or a hazard. Every sheet has a mask for each layer.
struct Layer {
    LayerId id = {};
    QString name;
    QRgb colour = 0;
    bool isVisible = true;
    bool isLocked = false;
    /// For every sheet, as far as that has no settings of its own. It is whole.
    std::optional<Recipe> recipe = {};
    Role role = Role::solid;

    bool operator==(const Layer&) const = default;
};

/// An export that the project repeats.
struct ExportTarget {
    /// Absolute.
    QString path;
    QString format;
    /// By the names that the format declares; those left out have their defaults.
    QMap<QString, QString> options = {};

    bool operator==(const ExportTarget&) const = default;
};

/// What the user has decided: all that a `.hmproj` file holds, and all that the history does. A plain value,
/// cheap to copy. A `Snapshot` joins it with the art.
struct Project {
    /// Never empty. Names are unique, here, among the sheets and among the maps.
    std::vector<Layer> layers;
    SharedList<SheetEntry> sheets;
    SharedList<MapEntry> maps;
    std::vector<ExportTarget> exports;
    bool exportsOnSave = false;
    /// Exports also say which tile lies where in a map, with its class and properties.
    bool keepsTiles = false;
    /// By the path of their source, the levels that the user has removed. Any other joins when it appears.
    QMap<QString, QStringList> omittedMaps;

    /// These give null when there is no such thing.
    const Layer* layer(LayerId id) const;
    Layer* layer(LayerId id);
    const Layer* layerNamed(const QString& name) const;
    /// The first that is solid, or else the first of all.
    const Layer& solidLayer() const;
    /// The first sheet that is read from this part of these files.
    const SheetEntry* sheetFrom(const SourceReference& source) const;

    Recipes layerRecipes() const;
    /// Whether some layer is made from itself, on a sheet or for sheets to come.
    bool hasCircularLayers() const;
    bool isEmpty() const { return sheets.empty() && maps.empty(); }
    bool operator==(const Project&) const = default;
};

/// A project with one layer and no sheets.
Project emptyProject();

/// Adds a layer at the end, in the next unused colour. A name that is taken gets a number.
LayerId addLayer(Project& project, const QString& name);
void renameLayer(Project& project, LayerId layer, const QString& name);
void moveLayer(Project& project, LayerId layer, int position);
/// Removes the layer with its recipes, shapes and hand edits. Layers that started from it then start from
/// nothing.
void removeLayer(Project& project, LayerId layer);

/// Adds the sheet under a new id. A name that is taken gets a number.
SheetId addSheet(Project& project, SheetEntry sheet);
/// The same for many, in one pass over those that it has.
void addSheets(Project& project, std::vector<SheetEntry> sheets);
/// Puts the entry in place of the one with its id.
void replaceSheet(Project& project, const SheetEntry& sheet);
void renameSheet(Project& project, SheetId sheet, const QString& name);

/// Adds the map under a new id. A name that is taken gets a number.
MapId addMap(Project& project, MapEntry map);
void addMaps(Project& project, std::vector<MapEntry> maps);
/// A level stays away, although its source still has it.
void removeMap(Project& project, MapId map);
void renameMap(Project& project, MapId map, const QString& name);

/// Whether `sheet` is `base` or takes its masks from it.
bool sheetDependsOn(const Project& project, SheetId sheet, SheetId base);

} // namespace hitmask::app
