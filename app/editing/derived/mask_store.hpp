#pragma once

#include "editing/document/document.hpp"
#include "editing/document/job.hpp"

namespace hitmask::app {

/// The document's masks, ready to be shown.
///
/// It keeps only what recipes generate, so a stroke costs nothing here. Small changes are regenerated at
/// once, and large ones on another thread, while the earlier masks stay on show.
class MaskStore : public QObject, private Document::Follower {
    Q_OBJECT

public:
    explicit MaskStore(Document& document);

    /// The final mask of a frame that exists: all of it, and the part inside the frame.
    Stencil whole(const Sheet& sheet, LayerId layer, int frame) const;
    Bitmap mask(const Sheet& sheet, LayerId layer, int frame) const;
    /// The final masks in an area of the sheet's image, each inside its frame.
    Stencil masksIn(const Sheet& sheet, LayerId layer, const QRect& area) const;

    const Job& job() const { return m_job; }
    /// Whether the job was started by the latest step of the history.
    bool isBusyWithLatestStep() const { return m_job.isBusy() && m_isForLatestStep; }
    /// Gives up the masks that are being made. They count as failed.
    void stop();
    /// The sheets with masks that could not be made, and why. Those show their hand edits alone.
    std::map<SheetId, Error> failures() const;
    void retry();

signals:
    /// Masks may have changed in this area of the sheet's image.
    void changed(hitmask::app::SheetId sheet, const QRect& area);

private:
    using Key = std::pair<SheetId, LayerId>;
    using SharedSnapshot = std::shared_ptr<const Snapshot>;

    struct Table {
        SharedSnapshot madeFrom;
        /// Empty until the first masks for this art are ready.
        std::vector<Stencil> generated = {};
        std::optional<Error> failure = {};
    };
    using Tables = std::map<Key, Table>;

    static Tables generateTables(const SharedSnapshot& snapshot, const std::set<Key>& keys,
                                 const Progress& progress);

    void catchUp(Document::Cause cause) override;
    void announce() override;

    /// Brings the table up to date if that is quick, and else leaves it to the job.
    void refresh(const Key& key);
    void generateInBackground();
    void take(Tables tables);
    void failSlowTables(const Error& error);
    const Stencil& generated(const Sheet& sheet, LayerId layer, int frame) const;

    const Document& m_document;
    SharedSnapshot m_snapshot = std::make_shared<const Snapshot>();
    Document::Cause m_cause = Document::Cause::Other;
    Tables m_tables;
    /// What may still be generated at once for the present change.
    std::int64_t m_quickPixelsLeft = 0;
    std::set<Key> m_slow;
    std::map<SheetId, QRect> m_unannounced;

    Job m_job;
    SharedSnapshot m_jobSnapshot;
    std::set<Key> m_jobKeys;
    bool m_isForLatestStep = false;
    Stencil m_nothing;
};

} // namespace hitmask::app
