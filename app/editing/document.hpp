#pragma once

#include "editing/saved_file.hpp"

#include <QUndoStack>

namespace hitmask::app {

/// The open project and its history.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Project&)>;

    Document();
    ~Document() override;

    /// The draft while there is one.
    const Project& project() const { return m_draft ? *m_draft : m_project; }
    /// The project without the draft.
    const Project& committed() const { return m_project; }
    const SourceLibrary& library() const { return m_library; }
    /// Empty until the project has been saved.
    const QString& path() const { return m_file.path; }
    const SavedFile& file() const { return m_file; }
    bool isModified() const { return !m_history.isClean(); }
    QUndoStack& history() { return m_history; }

    /// Starts afresh with another project.
    void open(Project project, SourceLibrary library, const SavedFile& file);
    /// Takes what the file holds now, as one undo step, so that what was here is not lost.
    void reload(const OpenedProject& opened);
    Failure save(const QString& path);

    /// Makes one undo step, unless nothing changes. Steps in a row with the same `mergeKey`, other than an
    /// empty one, become a single step, as when a slider is dragged.
    void edit(const QString& name, const Change& change, const QString& mergeKey = {});
    /// Lets the next edit start a new step, whatever its key.
    void endMerging() { ++m_mergeRun; }

    /// A draft shows like any change, but enters the history only when it is committed.
    void extendDraft(const Change& change);
    /// Replaces the draft with a change to the committed project.
    void redraft(const Change& change);
    void commitDraft(const QString& name);
    void dropDraft();
    bool hasDraft() const { return m_draft.has_value(); }

    /// Takes what is newer in a copy of the library. This is no undo step: the history follows the art when
    /// it is travelled.
    void takeArt(const SourceLibrary& library);

signals:
    /// `project()` has changed, if only in a draft.
    void changed();
    /// Follows `changed`, except for drafts. What is costly to refresh waits for this.
    void settled();
    /// Comes before `changed` when the project is another one altogether.
    void opened();
    /// `path()` or `isModified()` may have changed.
    void fileStateChanged();

private:
    class Step;

    void markSaved(const SavedFile& file);
    void install(Project project);

    Project m_project = emptyProject();
    std::optional<Project> m_draft;
    SourceLibrary m_library;
    SavedFile m_file;
    QUndoStack m_history;
    int m_mergeRun = 0;
};

} // namespace hitmask::app
