#pragma once

#include "formats/disk/files.hpp"
#include "formats/export/export_option.hpp"
#include "model/base/progress.hpp"

namespace hitmask::app {

/// One kind of file that can be written. To add one, write its function and a row in `exporters()`.
struct Exporter {
    const char* format;
    const char* label;
    /// One sentence on what it is for.
    const char* help;
    /// Several formats may share one.
    const char* extension;
    std::span<const ExportOption> options = {};
    /// Makes the files in memory. The same snapshot always gives the same bytes. Throws `Refusal`.
    std::vector<FileData> (*render)(const Snapshot&, const ExportTarget&, const Progress&) = nullptr;
    /// Finds what it has to leave out of masks that reach past their frames. Throws `Refusal`.
    std::vector<Error> (*findCuts)(const Snapshot&, const ExportTarget&, const Progress&) = nullptr;
    /// It changes only its own part of a file that exists, so that file may be a source, and nobody need be
    /// asked before it is written.
    bool amendsFile = false;
    /// Finds a file that belongs to the export and is out of date, but may not be replaced. Throws `Refusal`.
    std::optional<Error> (*findStaleFile)(const Snapshot&, const ExportTarget&) = nullptr;
    /// Finds what is written as asked, but is probably not what the user means. Throws `Refusal`.
    std::vector<Error> (*findDoubts)(const Snapshot&, const ExportTarget&, const Progress&) = nullptr;
    /// Whether it writes `TilesetMasks`, and so leaves the maps' scenery without polygons. Throws `Refusal`.
    bool (*followsMaps)(const Snapshot&, const ExportTarget&) = nullptr;
    /// What it writes depends on `Project::keepsTiles`.
    bool canKeepTiles = false;

    bool hasOption(const QString& name) const;
    /// Whether it writes `shapesOf` each mask, within the target's `maxErrorOption`.
    bool writesShapes() const { return hasOption(maxErrorOption.name); }
};

std::span<const Exporter> exporters();
/// These give null when there is none.
const Exporter* exporterNamed(const QString& format);
/// The first with the path's extension; but a Tiled tileset that exists is one under any name.
const Exporter* exporterForPath(const QString& path);

} // namespace hitmask::app
