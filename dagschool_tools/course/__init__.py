"""The course's content on disk: loading exercises, verifying them and mutating their solutions."""
