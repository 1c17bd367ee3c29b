#include "formats/export/exporting.hpp"

#include "formats/export/png_export.hpp"
#include "formats/sources/output_guard.hpp"
#include "model/snapshot/problems.hpp"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace hitmask::app {
namespace {

/// Why this version cannot write the target. To remove it would take it from those who have a newer one.
std::optional<Error> whyUnknown(const ExportTarget& target) {
    const QString remedy = QObject::tr("Upgrade Hitmask to write it.");
    const Exporter* exporter = exporterNamed(target.format);
    if (exporter == nullptr) {
        return Error{target.path,
                     QObject::tr("This Hitmask has no export format named \"%1\".").arg(target.format),
                     remedy};
    }
    for (const QString& name : target.options.keys()) {
        if (!exporter->hasOption(name)) {
            return Error{
                target.path,
                QObject::tr("In this Hitmask, the format %1 has no option \"%2\".").arg(target.format, name),
                remedy};
        }
    }
    for (const ExportOption& option : exporter->options) {
        const QString value = option.valueIn(target);
        if (const std::optional<QString> wanted = option.objectionTo(value)) {
            return Error{target.path,
                         QObject::tr(R"(In this Hitmask, the option "%1" takes %2, not "%3".)")
                             .arg(option.name, *wanted, value),
                         remedy};
        }
    }
    return std::nullopt;
}

std::vector<FileData> renderTarget(const Snapshot& snapshot, const ExportTarget& target,
                                   const Progress& progress) {
    const Exporter& exporter = *exporterNamed(target.format);
    return orThrow(attempt(target.path, [&] { return exporter.render(snapshot, target, progress); }));
}

/// Calls `take(target, file)` for each file of the targets that this version knows, and gives the others'
/// errors.
template <typename Take>
std::vector<Error> renderExports(const Snapshot& snapshot, const std::vector<ExportTarget>& targets,
                                 const Progress& progress, Take take) {
    if (const std::vector<Problem> problems = findProblems(snapshot);
        !problems.empty() && problems[0].preventsExport()) {
        throw Refusal{problems[0].error};
    }
    std::vector<Error> unknown;
    QSet<QString> places;
    for (const ExportTarget& target : targets) {
        if (const std::optional<Error> reason = whyUnknown(target)) {
            unknown.push_back(*reason);
            continue;
        }
        for (FileData& file : renderTarget(snapshot, target, progress)) {
            progress.stopIfCancelled();
            const QString place = realPath(file.path);
            if (places.contains(place)) {
                throw Refusal{{file.path, QObject::tr("Two exports would write this file."),
                               QObject::tr("Give one of them another name.")}};
            }
            places.insert(place);
            take(target, std::move(file));
        }
    }
    return unknown;
}

std::vector<Error> staleFilesOf(const Snapshot& snapshot, const std::vector<ExportTarget>& targets) {
    std::vector<Error> stale;
    for (const ExportTarget& target : targets) {
        const auto find = whyUnknown(target) ? nullptr : exporterNamed(target.format)->findStaleFile;
        if (const std::optional<Error> found = find != nullptr ? find(snapshot, target) : std::nullopt) {
            stale.push_back(*found);
        }
    }
    return stale;
}

std::vector<Error> doubtsAbout(const Snapshot& snapshot, const ExportTarget& target,
                               const Progress& progress) {
    const Exporter& exporter = *exporterNamed(target.format);
    std::vector<Error> doubts;
    if (exporter.findCuts != nullptr) {
        doubts = exporter.findCuts(snapshot, target, progress);
    }
    if (exporter.findDoubts != nullptr) {
        std::ranges::move(exporter.findDoubts(snapshot, target, progress), std::back_inserter(doubts));
    }
    return doubts;
}

/// Its path is only the start of its files' names.
bool writesEachFrame(const Exporter& exporter) {
    return exporter.hasOption(frameNamesOption.name);
}

bool isOnDisk(const FileData& file) {
    const Result<FileData> written = readFile(file.path);
    return written && written->bytes == file.bytes;
}

/// Git may have changed a text's line ends, and another computer compresses the same picture differently.
bool isUpToDate(const FileData& file) {
    const Result<FileData> written = readFile(file.path);
    if (!written || written->bytes == file.bytes) {
        return static_cast<bool>(written);
    }
    if (file.bytes.startsWith("\x89PNG")) {
        const QImage ours = QImage::fromData(file.bytes);
        const QImage theirs = QImage::fromData(written->bytes);
        return !ours.isNull() && ours.offset() == theirs.offset() &&
               ours == theirs.convertToFormat(ours.format());
    }
    return !file.bytes.contains('\0') && QByteArray(written->bytes).replace("\r\n", "\n") == file.bytes;
}

} // namespace

QStringList PreparedExports::paths() const {
    QStringList all;
    for (const Output& output : outputs) {
        all.append(output.file.path);
    }
    return all;
}

Result<> PreparedExports::write(std::vector<FileData> others) const {
    std::vector<FileData> files;
    for (const Output& output : outputs) {
        if (output.needsWriting) {
            files.push_back(output.file);
        }
    }
    std::ranges::move(others, std::back_inserter(files));
    return writeFiles(files, folders);
}

Result<PreparedExports> prepareExports(const Snapshot& snapshot, const std::vector<ExportTarget>& targets,
                                       const QStringList& inputs, const Progress& progress) {
    return attempt({}, [&] {
        using Kind = OutputGuard::Output;
        const OutputGuard guard(inputs);
        PreparedExports prepared;
        prepared.unknown =
            renderExports(snapshot, targets, progress, [&](const ExportTarget& target, FileData file) {
                const Exporter& exporter = *exporterNamed(target.format);
                const Kind kind = file.path != target.path ? Kind::Unnamed
                                  : exporter.amendsFile    ? Kind::Amended
                                                           : Kind::Named;
                orThrow(guard.allows(kind, file.path));
                const bool needsWriting = kind == Kind::Named || !isOnDisk(file);
                prepared.outputs.push_back(
                    {std::move(file), needsWriting, kind != Kind::Unnamed || writesEachFrame(exporter)});
            });
        for (const ExportTarget& target : targets) {
            if (whyUnknown(target)) {
                continue;
            }
            std::ranges::move(doubtsAbout(snapshot, target, progress), std::back_inserter(prepared.doubts));
            if (std::ranges::count(snapshot.project.exports, target) > 0) {
                prepared.folders.append(QFileInfo(target.path).absolutePath());
            }
        }
        prepared.staleFiles = staleFilesOf(snapshot, targets);
        return prepared;
    });
}

Result<> checkExportsAreCurrent(const Snapshot& snapshot, const Progress& progress) {
    return attempt({}, [&] {
        const std::vector<Error> unknown = renderExports(
            snapshot, snapshot.project.exports, progress, [](const ExportTarget&, const FileData& file) {
                if (!isUpToDate(file)) {
                    throw Refusal{{file.path,
                                   QFileInfo::exists(file.path) ? QObject::tr("This export is out of date.")
                                                                : QObject::tr("This export is missing."),
                                   QObject::tr("Export the project again.")}};
                }
            });
        if (const std::vector<Error> stale = staleFilesOf(snapshot, snapshot.project.exports);
            !stale.empty()) {
            throw Refusal{stale.front()};
        }
        return unknown.empty() ? Result<>() : unknown.front();
    });
}

bool replacesFile(const ExportTarget& target) {
    const Exporter* exporter = exporterNamed(target.format);
    return exporter != nullptr && !exporter->amendsFile && !writesEachFrame(*exporter) &&
           QFileInfo(target.path).isFile();
}

} // namespace hitmask::app
