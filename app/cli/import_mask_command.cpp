#include "cli/input.hpp"
#include "model/masks/painting.hpp"
#include "model/raster/pixels.hpp"

namespace hitmask::app::cli {
namespace {

int runImportMask(const QCommandLineParser& parser) {
    Input input = openProject(parser.positionalArguments()[0], Access::Change);
    reportProblems(input.snapshot);
    const Sheet* sheet = orThrow(chooseSheet(input.snapshot, parser.value("sheet"), input.file.path));
    const Layer* layer = orThrow(chooseLayer(input.snapshot.project, parser.value("layer"), input.file.path));
    const QString path = absolutePath(parser.positionalArguments()[1]);
    const QImage picture = orThrow(readPicture(path));
    Project project = input.snapshot.project;
    replaceSheet(project, orThrow(importMask(input.snapshot, *sheet, layer->id, picture, path)));
    if (isOpaque(picture)) {
        printWarning({path, "It has no transparent pixel, so everything is solid.",
                      "Make its empty parts transparent, and import it again."});
    }
    orThrow(writeFiles({input.change(std::move(project))}));
    print("Wrote " + shortPath(input.file.path));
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
