#pragma once

#include "formats/export/exporters.hpp"

/// Masks as pictures: opaque white where solid, transparent elsewhere.
namespace hitmask::app {

inline constexpr auto frameNameChoices = std::to_array<ExportOption::Choice>({
    {"number", "Frame numbers"},
    {"name", "Frame names"},
});
inline constexpr ExportOption frameNamesOption = {
    "names",
    "File names",
    "What follows the output's name in each frame's file: number (the default) or name.",
    ExportOption::Kind::Choice,
    "number",
    frameNameChoices};

inline constexpr auto mapAreaChoices = std::to_array<ExportOption::Choice>({
    {"extent", "The map's own rectangle"},
    {"all", "With all that overhangs"},
});
inline constexpr ExportOption mapAreaOption = {
    "area",
    "Area",
    "How much of a map to write: extent (the default), or all to take in what overhangs it.",
    ExportOption::Kind::Choice,
    "extent",
    mapAreaChoices};

inline constexpr auto sheetPngOptions = std::array{sheetOption, layerOption};
inline constexpr auto framePngOptions = std::array{sheetOption, layerOption, frameNamesOption};
inline constexpr auto mapPngOptions = std::array{mapOption, layerOption, mapAreaOption};

/// The same picture gives the same bytes on every computer. Throws `Refusal`.
FileData pngFile(const QString& path, QImage image);

/// One layer of one sheet, in the sheet's layout.
std::vector<FileData> renderSheetPng(const Snapshot& snapshot, const ExportTarget& target,
                                     const Progress& progress);
/// For a target `hero.png`, the files `hero-0.png`, `hero-1.png` and so on.
std::vector<FileData> renderFramePngs(const Snapshot& snapshot, const ExportTarget& target,
                                      const Progress& progress);
std::vector<FileData> renderMapPng(const Snapshot& snapshot, const ExportTarget& target,
                                   const Progress& progress);

} // namespace hitmask::app
