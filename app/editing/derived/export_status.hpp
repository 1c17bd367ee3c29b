#pragma once

#include "editing/document/document.hpp"
#include "editing/document/job.hpp"

#include <QTimer>

namespace hitmask::app {

/// Finds out, in the background, whether the files of the project's exports are what it would write now.
class ExportStatus : public QObject {
    Q_OBJECT

public:
    enum class State { NoExports, UpToDate, OutOfDate };

    explicit ExportStatus(const Document& document);

    State state() const { return m_state; }
    /// Why the state is `OutOfDate`.
    const std::optional<Error>& reason() const { return m_reason; }
    void check();

signals:
    void changed();

private:
    const Document& m_document;
    State m_state = State::NoExports;
    std::optional<Error> m_reason;
    QTimer m_pause;
    Job m_job;
};

} // namespace hitmask::app
