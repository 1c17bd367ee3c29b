#include "ui/commands/source_opening.hpp"

#include "ui/commands/arrival.hpp"
#include "ui/dialogs/file_filters.hpp"
#include "ui/dialogs/open_table.hpp"
#include "ui/dialogs/slice_dialog.hpp"
#include "ui/dialogs/waiting.hpp"
#include "ui/widgets/controls.hpp"

#include <QFileInfo>

namespace hitmask::app {
namespace {

QString cannotBeOpened(const QStringList& paths) {
    return QObject::tr("%1 cannot be opened.").arg(QFileInfo(paths.front()).fileName());
}

template <typename Work>
auto whileReading(WindowParts& parts, const QStringList& paths, Work work) {
    return runWaiting(&parts.window, QObject::tr("Reading %1…").arg(QFileInfo(paths.front()).fileName()),
                      std::move(work));
}

/// Gives nothing after telling the user why, or if they gave up.
std::optional<Candidate> readLocating(WindowParts& parts, const QStringList& paths) {
    for (Replacements replacements;;) {
        Result<Candidate> read = whileReading(parts, paths, [=](const Progress&) -> Result<Candidate> {
            Candidate candidate = Candidate::read(paths, replacements);
            return candidate.failure ? Result<Candidate>(*candidate.failure) : std::move(candidate);
        });
        if (read) {
            return std::move(*read);
        }
        const Error& error = read.error();
        if (error.missing.isEmpty() || paths.contains(error.missing)) {
            parts.prompts.succeeded(read, cannotBeOpened(paths));
            return std::nullopt;
        }
        const QString title = QObject::tr("Locate %1").arg(QFileInfo(error.missing).fileName());
        const QString found =
            parts.prompts.ask(cannotBeOpened(paths), errorParagraphs(error), {QObject::tr("Locate…")})
                ? parts.prompts.chooseFile(title, QFileInfo(error.file).path(), openableFilter())
                : QString();
        if (found.isEmpty()) {
            return std::nullopt;
        }
        replacements[error.missing] = absolutePath(found);
    }
}

/// The picture, or if the user prefers, an atlas or a tileset beside it. Nothing if they cancel.
std::optional<Candidate> pictureOrDescription(WindowParts& parts, Candidate picture) {
    constexpr std::size_t mostOffered = 3;
    Result<std::vector<Candidate>> found =
        whileReading(parts, picture.paths, [paths = picture.paths](const Progress& progress) {
            return descriptionsOf(paths, progress);
        });
    if (!parts.prompts.succeeded(found, cannotBeOpened(picture.paths))) {
        return std::nullopt;
    }
    std::vector<Candidate>& choices = *found;
    if (choices.empty()) {
        return picture;
    }
    choices.resize(std::min(choices.size(), mostOffered));
    QStringList answers;
    for (const Candidate& each : choices) {
        answers.append(plainCaption(QObject::tr("Open %1").arg(QFileInfo(each.paths.front()).fileName())));
    }
    const std::optional<int> answer = parts.prompts.ask(
        QObject::tr("%1 says how %2 is cut into frames.")
            .arg(QFileInfo(choices.front().paths.front()).fileName(),
                 QFileInfo(picture.paths.front()).fileName()),
        QObject::tr("With that file, the frames have the places and names that your game knows."),
        answers << QObject::tr("Open the Picture Alone"));
    choices.push_back(std::move(picture));
    return answer ? std::optional(std::move(choices[*answer])) : std::nullopt;
}

void openOneSource(WindowParts& parts, const QStringList& paths) {
    std::optional<Candidate> candidate = readLocating(parts, paths);
    if (candidate && candidate->isPlainPicture()) {
        candidate = pictureOrDescription(parts, std::move(*candidate));
    }
    if (!candidate) {
        return;
    }
    SourceSettings settings = candidate->proposal.settings;
    if (candidate->isPlainPicture()) {
        SlicedPicture picture(candidate->source.sheets.front(), paths.front(), candidate->proposal);
        picture.joinLayer(layerForArrivals(parts));
        SliceDialog dialog(&parts.window, SliceDialog::Purpose::Open, std::move(picture));
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        settings = dialog.settings();
    }
    if (Arrival arrival(parts); arrival.add(*candidate, settings) && arrival.askForMapLayers()) {
        arrival.finish();
        parts.preferences.noteRecentFile(paths.size() == 1 ? candidate->paths.front()
                                                           : QFileInfo(paths.front()).path());
    }
}

struct TableOffer {
    std::vector<OfferedSource> sources;
    std::optional<bool> asOneSheet;
};

TableOffer offerOf(std::vector<Candidate> candidates, const Layer& layer) {
    TableOffer offer;
    if (canBeOneSheet(candidates)) {
        offer.asOneSheet = looksLikeOneSheet(candidates);
    }
    for (Candidate& candidate : candidates) {
        offer.sources.emplace_back(std::move(candidate), layer);
    }
    return offer;
}

void openManySources(WindowParts& parts, const QStringList& paths) {
    Result<TableOffer> offer =
        whileReading(parts, paths, [paths, layer = layerForArrivals(parts)](const Progress& progress) {
            return offerOf(readCandidates(paths, progress), layer);
        });
    if (!parts.prompts.succeeded(offer, cannotBeOpened(paths))) {
        return;
    }
    const auto count = std::ssize(offer->sources);
    if (count == 1) {
        openOneSource(parts, offer->sources.front().candidate.paths);
        return;
    }
    OpenTable table(&parts.window, std::move(offer->sources), offer->asOneSheet);
    if (table.exec() != QDialog::Accepted) {
        return;
    }
    QStringList files;
    for (const OfferedSource* each : table.chosen()) {
        files += each->candidate.paths;
    }
    if (table.wantsOneSheet()) {
        // A sheet that is made from the folder itself takes in the frames that are drawn later.
        const bool isWholeFolder =
            files.size() == count && std::ranges::all_of(files, [&](const QString& file) {
                return QStringList(QFileInfo(file).path()) == paths;
            });
        openOneSource(parts, isWholeFolder ? paths : files);
        return;
    }
    Arrival arrival(parts);
    for (const OfferedSource* each : table.chosen()) {
        if (!arrival.add(each->candidate, each->settings())) {
            return;
        }
    }
    arrival.finish();
    if (arrival.hasNewMap()) {
        emit parts.editor.notice(QObject::tr(
            "Each map has the collision layers that its names and tags suggest. Ctrl+L changes them."));
    }
    parts.preferences.noteRecentFile(paths.size() == 1 ? paths.front() : QFileInfo(paths.front()).path());
}

} // namespace

void openSources(WindowParts& parts, const QStringList& paths) {
    if (paths.size() == 1 && !QFileInfo(paths.front()).isDir()) {
        openOneSource(parts, paths);
    } else if (!paths.isEmpty()) {
        openManySources(parts, paths);
    }
}

} // namespace hitmask::app
