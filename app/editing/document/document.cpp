#include "editing/document/document.hpp"

#include "model/attaching/attaching.hpp"
#include "model/attaching/saved_frames.hpp"

namespace hitmask::app {

/// The one undo command: it swaps two projects, which share all that did not change.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Snapshot after, const QString& mergeKey)
        : QUndoCommand(name), m_document(document), m_before(document.m_committed.project),
          m_after(after.project), m_firstResult(std::move(after)),
          m_mergeKey(mergeKey.isEmpty() ? QString() : mergeKey + QString::number(document.m_mergeRun)) {}

    void undo() override { m_document.travelTo(m_before); }

    void redo() override {
        if (m_firstResult) {
            m_document.install(*std::exchange(m_firstResult, std::nullopt), Cause::NewStep);
        } else {
            m_document.travelTo(m_after);
        }
    }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = static_cast<const Step&>(*command);
        if (next.m_mergeKey != m_mergeKey) {
            return false;
        }
        m_after = next.m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Document& m_document;
    Project m_before;
    Project m_after;
    /// Only until the step is first done, since it holds pictures.
    std::optional<Snapshot> m_firstResult;
    QString m_mergeKey;
};

Document::Document() {
    // Days of work. Steps share what they do not change, so this only bounds an editor that is never closed.
    constexpr int mostSteps = 10000;
    m_history.setUndoLimit(mostSteps);
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    // The stack signals as it dies, when its listeners may be half gone.
    m_history.blockSignals(true);
}

void Document::open(OpenedProject opened) {
    m_history.clear();
    m_library = std::move(opened.library);
    m_file = opened.file;
    m_savedRevision = m_library.revision();
    install(std::move(opened.snapshot), Cause::Opening);
    emit fileStateChanged();
}

bool Document::hasUnsavedWork() const {
    return isModified() || (m_library.revision() != m_savedRevision && knowsMoreThanItsProject(m_committed));
}

void Document::reload(const OpenedProject& opened) {
    takeArt(opened.library);
    edit(tr("Reload Project"), [&](Project& project) { project = opened.snapshot.project; });
    markSaved(opened.file, opened.snapshot.project);
}

void Document::markSaved(const SavedFile& file, const Project& saved) {
    m_file = file;
    m_savedRevision = m_library.revision();
    if (saved == m_committed.project) {
        m_history.setClean();
    } else {
        m_history.resetClean();
    }
    emit fileStateChanged();
}

std::optional<Snapshot> Document::tryMaking(const std::function<Snapshot()>& make) {
    Result<Snapshot> made = attempt(path(), make);
    if (!made) {
        emit failed(made.error());
        return std::nullopt;
    }
    return std::move(*made);
}

void Document::edit(const QString& name, const Change& change, const QString& mergeKey) {
    dropDraft();
    std::optional<Snapshot> after = tryMaking([&] {
        Project project = m_committed.project;
        change(project);
        return attach(std::move(project), m_library, m_committed);
    });
    if (after) {
        push(name, std::move(*after), mergeKey);
    }
}

void Document::editSheet(const QString& name, SheetId sheet, const SheetChange& change,
                         const QString& mergeKey) {
    edit(
        name, [&](Project& project) { replaceSheet(project, edited(*m_committed.sheet(sheet), change)); },
        mergeKey);
}

void Document::draft(const Snapshot& base, SheetId sheet, const SheetChange& change) {
    std::optional<Snapshot> after = tryMaking([&] {
        Project project = base.project;
        replaceSheet(project, edited(*base.sheet(sheet), change));
        return attach(std::move(project), m_library, base);
    });
    if (after) {
        m_draft = std::move(after);
        tell(Cause::Draft);
    }
}

void Document::commitDraft(const QString& name) {
    if (m_draft) {
        push(name, *m_draft, {});
    }
}

void Document::push(const QString& name, Snapshot after, const QString& mergeKey) {
    if (after.project != m_committed.project) {
        m_history.push(new Step(*this, name, std::move(after), mergeKey));
    } else {
        dropDraft();
    }
}

void Document::dropDraft() {
    if (m_draft) {
        install(m_committed, Cause::Other);
    }
}

std::function<ArtUpdate(const Progress&)> Document::artReading(const SourceLibrary& library,
                                                               const QStringList& files) const {
    return [update = ArtUpdate{library, m_library.revision(), m_committed.project, m_committed},
            files](const Progress& progress) mutable {
        update.library.refresh(files, progress);
        update.snapshot = withLatestArt(update.snapshot, update.library);
        return std::move(update);
    };
}

void Document::takeArt(const ArtUpdate& update) {
    // After a change meanwhile, the frames have to be followed again from here.
    if (update.formerRevision != m_library.revision() || update.formerProject != m_committed.project) {
        takeArt(update.library);
    } else if (m_library.merge(update.library)) {
        install(update.snapshot, Cause::Other);
    }
}

void Document::takeArt(const SourceLibrary& library) {
    if (!m_library.merge(library)) {
        return;
    }
    if (std::optional<Snapshot> latest = tryMaking([&] { return withLatestArt(m_committed, m_library); })) {
        install(std::move(*latest), Cause::Other);
    }
}

void Document::travelTo(const Project& project) {
    if (std::optional<Snapshot> then = tryMaking([&] { return attach(project, m_library, m_committed); })) {
        install(std::move(*then), Cause::Other);
    }
}

void Document::install(Snapshot snapshot, Cause cause) {
    m_committed = std::move(snapshot);
    m_draft.reset();
    tell(cause);
}

void Document::tell(Cause cause) {
    for (Follower* follower : m_followers) {
        follower->catchUp(cause);
    }
    if (cause == Cause::Opening) {
        emit opened();
    }
    for (Follower* follower : m_followers) {
        follower->announce();
    }
    emit changed();
    if (cause != Cause::Draft) {
        emit settled();
    }
}

} // namespace hitmask::app
