#include "editing/document.hpp"

#include "formats/project/project_file.hpp"

namespace hitmask::app {

/// The one undo command: it swaps two projects, which share all that did not change.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Project after, const QString& mergeKey)
        : QUndoCommand(name), m_document(document), m_before(document.m_project), m_after(std::move(after)),
          m_mergeKey(mergeKey.isEmpty() ? QString() : mergeKey + QString::number(document.m_mergeRun)) {}

    void undo() override { m_document.install(m_before); }
    void redo() override { m_document.install(m_after); }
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
    QString m_mergeKey;
};

Document::Document() {
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    // The stack signals as it dies, when its listeners may be half gone.
    m_history.blockSignals(true);
}

void Document::open(Project project, SourceLibrary library, const SavedFile& file) {
    m_library = std::move(library);
    m_library.attach(project);
    m_project = std::move(project);
    m_draft.reset();
    m_file = file;
    emit opened();
    emit changed();
    m_history.clear();
    emit settled();
    emit fileStateChanged();
}

void Document::reload(const OpenedProject& opened) {
    m_library.merge(opened.library);
    edit(tr("Reload Project"), [&](Project& project) { project = opened.project; });
    markSaved(opened.file);
}

Failure Document::save(const QString& path) {
    const FileData file{path, projectText(m_project, path)};
    Failure failure = writeFiles({file});
    if (!failure) {
        markSaved(SavedFile::of(file));
    }
    return failure;
}

void Document::markSaved(const SavedFile& file) {
    m_file = file;
    m_history.setClean();
    emit fileStateChanged();
}

void Document::edit(const QString& name, const Change& change, const QString& mergeKey) {
    dropDraft();
    Project after = m_project;
    change(after);
    m_library.attach(after);
    if (after != m_project) {
        m_history.push(new Step(*this, name, std::move(after), mergeKey));
    }
}

void Document::extendDraft(const Change& change) {
    if (!m_draft) {
        m_draft = m_project;
    }
    change(*m_draft);
    emit changed();
}

void Document::redraft(const Change& change) {
    m_draft = m_project;
    extendDraft(change);
}

void Document::commitDraft(const QString& name) {
    if (m_draft && *m_draft != m_project) {
        m_history.push(new Step(*this, name, *m_draft, {}));
    } else {
        dropDraft();
    }
}

void Document::dropDraft() {
    if (m_draft) {
        install(m_project);
    }
}

void Document::takeArt(const SourceLibrary& library) {
    m_library.merge(library);
    install(m_project);
}

void Document::install(Project project) {
    m_library.attach(project);
    m_project = std::move(project);
    m_draft.reset();
    emit changed();
    emit settled();
}

} // namespace hitmask::app
