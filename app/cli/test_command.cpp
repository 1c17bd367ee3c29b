#include "cli/input.hpp"
#include "cli/source_options.hpp"
#include "formats/export/hitmask_export.hpp"
#include "formats/json/json_output.hpp"
#include "model/masks/hit_test.hpp"

namespace hitmask::app::cli {
namespace {

/// Whatever the input, the answer comes from the file that a game would load.
File masksToTest(const QCommandLineParser& parser, const QString& path) {
    if (isMaskFile(path)) {
        rejectSourceOptions(parser, "a finished mask file");
        return loadMaskFile(orThrow(readFile(path)));
    }
    const Input input = openInput(parser);
    reportProblems(input.snapshot);
    return loadMaskFile({path, orThrow(hitmaskBytes(input.snapshot, path))});
}

Placed<MaskView> findMask(const File& file, const QString& path, const QString& sheetName,
                          const QString& frameName, const QString& layerName) {
    const auto found = [&](std::optional<std::uint32_t> index, const QString& kind, const QString& name) {
        if (!index) {
            throw Refusal{{path, QString("There is no %1 \"%2\".").arg(kind, name),
                           "\"hitmask info\" says what it has."}};
        }
        return *index;
    };
    const std::uint32_t sheet =
        found(sheetName.isEmpty() ? 0 : file.find_sheet(sheetName.toStdString()), "sheet", sheetName);
    const std::uint32_t layer =
        found(layerName.isEmpty() ? 0 : file.find_layer(layerName.toStdString()), "layer", layerName);
    std::optional<std::uint32_t> frame = file.find_frame(sheet, frameName.toStdString());
    bool isNumber = false;
    if (const std::uint32_t number = frameName.toUInt(&isNumber);
        !frame && isNumber && number < file.frame_count(sheet)) {
        frame = number;
    }
    return file.whole_mask(sheet, found(frame, "frame", frameName), layer);
}

QPoint offsetOption(const QCommandLineParser& parser) {
    const QStringList parts = parser.value("at").split(',');
    if (parts.size() != 2) {
        throw UsageError{"--at takes an offset such as 12,-3."};
    }
    using Range = std::numeric_limits<int>;
    return {integerValue("at", parts[0], Range::min(), Range::max()),
            integerValue("at", parts[1], Range::min(), Range::max())};
}

int runTest(const QCommandLineParser& parser) {
    const QStringList arguments = parser.positionalArguments();
    const QPoint offset = offsetOption(parser);
    const File file = masksToTest(parser, arguments[0]);
    const auto forSecond = [&](const QString& option) {
        return parser.value(parser.isSet(option + "-b") ? option + "-b" : option);
    };
    const HitReport report =
        testHit(findMask(file, arguments[0], parser.value("sheet"), arguments[1], parser.value("layer")),
                findMask(file, arguments[0], forSecond("sheet"), arguments[2], forSecond("layer")), offset);
    const bool boxesOverlap = report.state != HitReport::State::Apart;
    if (parser.isSet("json")) {
        print(jsonText({{"hit", report.first.has_value()},
                        {"boxes_overlap", boxesOverlap},
                        {"area", report.area},
                        {"first", report.first ? Json(*report.first) : Json()}})
                  .trimmed());
    } else if (report.first) {
        print(QString("hit: %1 px, first at (%2, %3)")
                  .arg(report.area)
                  .arg(report.first->x())
                  .arg(report.first->y()));
    } else {
        print(boxesOverlap ? "no hit: the boxes overlap, but the pixels miss" : "no hit: apart");
    }
    return 0;
}

} // namespace

Command testCommand() {
    return {
        "test",
        "Report the hit between two frames.",
        {"INPUT FRAME_A FRAME_B [--at DX,DY] [OPTIONS]"},
        "INPUT is a source, a project or a .hitmask file, and a frame is a name or a number. The point is "
        "in A's coordinates. The exit status is 0 for a hit and for a miss.",
        {"tiles.hitmask 3 7 --at 12,-3", "game.hmproj 0 2 --sheet props --sheet-b hero --at 20,9"},
        QList<QCommandLineOption>{
            {"at", "Where B's top-left corner lies, counted from A's (default 0,0).", "DX,DY", "0,0"},
            {"sheet", "The sheet of both frames (default: the first).", "NAME"},
            {"layer", "The layer of both frames (default: the first).", "NAME"},
            {"sheet-b", "B's sheet, if it is another.", "NAME"},
            {"layer-b", "B's layer, if it is another.", "NAME"},
            {"json", "Print one JSON object."}} +
            sourceOptions(),
        3,
        3,
        runTest};
}

} // namespace hitmask::app::cli
