#pragma once

#include "model/snapshot/sheet.hpp"
#include "model/snapshot/tile_map.hpp"

#include <QMap>

namespace hitmask::app {

/// A kind of collision, such as a body or a hazard. Every sheet has a mask for each layer.
struct Layer {
    LayerId id = {};
    QString name;
    QRgb colour = 0;
    bool isVisible = true;
    bool isLocked = false;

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

/// Everything that a `.hmproj` file holds, with the art that it names. A plain value, cheap to copy.
struct Project {
    /// Never empty. Names are unique, here and among the sheets.
    std::vector<Layer> layers;
    std::vector<Sheet> sheets;
    std::vector<MapEntry> maps;
    std::vector<ExportTarget> exports;
    bool exportsOnSave = false;

    /// These give null when there is no such thing.
    const Layer* layer(LayerId id) const;
    Layer* layer(LayerId id);
    const Layer* layerNamed(const QString& name) const;
    const Sheet* sheet(SheetId id) const;
    Sheet* sheet(SheetId id);
    const Sheet* sheetNamed(const QString& name) const;
    /// The first sheet that is read from this part of these files.
    const Sheet* sheetFrom(const SourceReference& source) const;
    const MapEntry* map(MapId id) const;
    MapEntry* map(MapId id);

    bool operator==(const Project&) const = default;
};

/// The sheet or layer that the user named, or the first for an empty name. `file` is for the error.
Result<const Sheet*> chooseSheet(const Project& project, const QString& name, const QString& file);
Result<const MapEntry*> chooseMap(const Project& project, const QString& name, const QString& file);
Result<const Layer*> chooseLayer(const Project& project, const QString& name, const QString& file);

/// A project with one layer and no sheets.
Project emptyProject();

/// Adds a layer at the end, in the next unused colour. A name that is taken gets a number.
LayerId addLayer(Project& project, const QString& name);
void renameLayer(Project& project, LayerId layer, const QString& name);
void moveLayer(Project& project, LayerId layer, int position);
/// Removes the layer with its recipes and hand edits. Layers that started from it then start from nothing.
void removeLayer(Project& project, LayerId layer);

/// Adds the sheet under a new id. A name that is taken gets a number.
SheetId addSheet(Project& project, Sheet sheet);
/// The same for many, in one pass over those that it has.
void addSheets(Project& project, std::vector<Sheet> sheets);
void renameSheet(Project& project, SheetId sheet, const QString& name);
/// Maps that use the sheet as a tileset go on without its tiles.
void removeSheet(Project& project, SheetId sheet);

/// Adds the map under a new id. A name that is taken gets a number.
MapId addMap(Project& project, MapEntry map);
void addMaps(Project& project, std::vector<MapEntry> maps);
void renameMap(Project& project, MapId map, const QString& name);
/// The sheets of its tilesets stay.
void removeMap(Project& project, MapId map);

/// Whether `layer` is `base` or, on some frame of the sheet, is made from it.
bool layerDependsOn(const Sheet& sheet, LayerId layer, LayerId base);
/// Whether some layer is made from itself. No project may be left like that.
bool hasCircularLayers(const Sheet& sheet);
/// Whether `sheet` is `base` or takes its masks from it.
bool sheetDependsOn(const Project& project, SheetId sheet, SheetId base);

/// `wanted`, with a number added if it is among `taken`.
QString unusedName(const QString& wanted, const QStringList& taken);

} // namespace hitmask::app
