#pragma once

#include "formats/sources/saving.hpp"
#include "model/edits/sheet_edit.hpp"

#include <QUndoStack>

namespace hitmask::app {

/// Art that was read again, with a snapshot that has followed it. Any thread may make one.
struct ArtUpdate {
    SourceLibrary library;
    /// What it was made from.
    SourceLibrary::Revision formerRevision;
    Project formerProject;
    Snapshot snapshot;
};

/// The open project, its art and its history. The history holds decisions only: the art, and where its
/// frames are, stay as they are through an undo.
class Document : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Project&)>;
    enum class Cause { Opening, Draft, NewStep, Other };

    /// State that is derived from the document, and must never be seen out of step with it. All followers
    /// catch up before anyone hears of a change, so no listener depends on when it was connected.
    class Follower {
    public:
        virtual ~Follower() = default;

        /// Signals nothing, and looks at no other follower.
        virtual void catchUp(Cause cause) = 0;
        virtual void announce() = 0;
    };

    Document();
    ~Document() override;

    void addFollower(Follower& follower) { m_followers.push_back(&follower); }

    /// The draft while there is one.
    const Snapshot& snapshot() const { return m_draft ? *m_draft : m_committed; }
    /// Without the draft.
    const Snapshot& committed() const { return m_committed; }
    const SourceLibrary& library() const { return m_library; }
    /// Empty until the project has been saved.
    const QString& path() const { return m_file.path; }
    const SavedFile& file() const { return m_file; }
    bool isModified() const { return !m_history.isClean(); }
    /// It is modified, or has followed the art in a way that only a save would keep.
    bool hasUnsavedWork() const;
    QUndoStack& history() { return m_history; }

    /// Starts afresh with another project.
    void open(OpenedProject opened);
    /// Takes what the file holds now, as one undo step, so that what was here is not lost.
    void reload(const OpenedProject& opened);
    /// Notes that `file` holds `saved`. The user may have gone on since.
    void markSaved(const SavedFile& file, const Project& saved);

    /// Makes one undo step, unless nothing changes. Steps in a row with the same `mergeKey`, other than an
    /// empty one, become a single step, as when a slider is dragged. A change that throws changes nothing.
    void edit(const QString& name, const Change& change, const QString& mergeKey = {});
    void editSheet(const QString& name, SheetId sheet, const SheetChange& change,
                   const QString& mergeKey = {});
    /// Lets the next edit start a new step, whatever its key.
    void endMerging() { ++m_mergeRun; }

    /// A draft shows like any change, but enters the history only when it is committed.
    void extendDraft(SheetId sheet, const SheetChange& change) { draft(snapshot(), sheet, change); }
    /// Replaces the draft with a change to the committed project.
    void redraft(SheetId sheet, const SheetChange& change) { draft(m_committed, sheet, change); }
    void commitDraft(const QString& name);
    void dropDraft();
    bool hasDraft() const { return m_draft.has_value(); }

    /// Gives work for another thread: to read the sources of these files again, starting from `library`.
    std::function<ArtUpdate(const Progress&)> artReading(const SourceLibrary& library,
                                                         const QStringList& files) const;
    /// These take what is newer in a copy of the library. That is no undo step.
    void takeArt(const ArtUpdate& update);
    void takeArt(const SourceLibrary& library);

signals:
    /// `snapshot()` has changed, if only in a draft.
    void changed();
    /// Follows `changed`, except for drafts. What is costly to refresh waits for this.
    void settled();
    /// Comes before `changed` when the project is another one altogether.
    void opened();
    /// `path()` or `isModified()` may have changed.
    void fileStateChanged();
    /// A change could not be made. The document is as it was.
    void failed(const hitmask::app::Error& error);

private:
    class Step;

    /// Unset after a failure, which it signals.
    std::optional<Snapshot> tryMaking(const std::function<Snapshot()>& make);
    void draft(const Snapshot& base, SheetId sheet, const SheetChange& change);
    void push(const QString& name, Snapshot after, const QString& mergeKey);
    void travelTo(const Project& project);
    void install(Snapshot snapshot, Cause cause);
    void tell(Cause cause);

    Snapshot m_committed;
    std::optional<Snapshot> m_draft;
    SourceLibrary m_library;
    SavedFile m_file;
    QUndoStack m_history;
    int m_mergeRun = 0;
    /// Of the art that was loaded when the file was last read or written.
    SourceLibrary::Revision m_savedRevision;
    std::vector<Follower*> m_followers;
};

} // namespace hitmask::app
