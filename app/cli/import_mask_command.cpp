#include "cli/input.hpp"
#include "formats/project/project_file.hpp"
#include "model/masks/painting.hpp"
#include "model/raster/pixels.hpp"

namespace hitmask::app::cli {
namespace {

int runImportMask(const QCommandLineParser& parser) {
    Input input = openProject(parser.positionalArguments()[0]);
    reportProblems(input.project);
    const Sheet* sheet = require(chooseSheet(input.project, parser.value("sheet"), input.projectPath));
    const Layer* layer = require(chooseLayer(input.project, parser.value("layer"), input.projectPath));
    const QString path = absolutePath(parser.positionalArguments()[1]);
    const QImage picture = require(readPicture(path));
    require(importMask(input.project, sheet->id, layer->id, picture, path));
    if (isOpaque(picture)) {
        printDiagnostic("warning: " + describe({path, "It has no transparent pixel, so everything is solid.",
                                                "Make its empty parts transparent, and import it again."}));
    }
    require(writeProject(input.project, input.projectPath));
    print("Wrote " + shortPath(input.projectPath));
    return 0;
}

} // namespace

Command importMaskCommand() {
    return {
        "import-mask",
        "Take a mask that was painted elsewhere as hand edits.",
        {"GAME.hmproj IMAGE [--sheet NAME] [--layer NAME]"},
        "The image has the sheet's layout, and is solid where its alpha is above 0. The layer's hand edits "
        "become the pixels where it differs from the generated mask, and the project is saved.",
        {"game.hmproj tiles-mask.png --sheet tiles"},
        {{"sheet", "The sheet to change (default: the first).", "NAME"},
         {"layer", "The layer to change (default: the first).", "NAME"}},
        2,
        2,
        runImportMask};
}

} // namespace hitmask::app::cli
