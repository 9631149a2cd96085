using System.Collections;
using UnityEngine.Internal;

namespace UnityEngine
{
    // World space is that of the file: a prefab's root stands where it is stored.
    class Transform : Component, IEnumerable
    {
        Transform m_Father;
        Transform[] m_Children = new Transform[0];
        bool m_Placed = true;   // unknown if the real parent is: a prefab's root may be put under anything
        bool m_Anchored = true; // unknown if m_Father is only the nearest known ancestor
        bool m_Complete = true; // unknown if an unreadable part may hold more children

        Transform(GameObject holder) { m_GameObject = holder; }

        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; } = Quaternion.identity;
        public Vector3 localScale { get; set; } = Vector3.one;
        public Vector3 localEulerAngles { get => localRotation.eulerAngles; set { localRotation = Quaternion.Euler(value); } }
        public extern bool hasChanged { get; set; }
        public extern Matrix4x4 localToWorldMatrix { get; }
        public extern Matrix4x4 worldToLocalMatrix { get; }

        Transform Frame => Search.Given(m_Anchored, m_Father);

        public Vector3 position
        {
            get => (object)Frame == null ? localPosition : Frame.TransformPoint(localPosition);
            set { localPosition = (object)Frame == null ? value : Frame.InverseTransformPoint(value); }
        }

        public Quaternion rotation
        {
            get => (object)Frame == null ? localRotation : Frame.rotation * Mirrored(localRotation, Frame.Mirroring);
            set { localRotation = (object)Frame == null ? value : Mirrored(Quaternion.Inverse(Frame.rotation) * value, Frame.Mirroring); }
        }

        // A negative scale at or above a transform mirrors the turns below it.
        Vector3 Mirroring => (object)Frame == null ? localScale : Vector3.Scale(localScale, Frame.Mirroring);
        static extern Quaternion Mirrored(Quaternion rotation, Vector3 scale);

        public Vector3 lossyScale => (object)Frame == null ? localScale : LossyScale(Lineage());
        static extern Vector3 LossyScale(Transform[] lineage);
        Transform[] Lineage() => (object)Frame == null ? new Transform[] { this } : Search.With(Frame.Lineage(), this, 0);

        public Vector3 eulerAngles { get => rotation.eulerAngles; set { rotation = Quaternion.Euler(value); } }
        public Vector3 forward { get => rotation * Vector3.forward; set { rotation = Quaternion.LookRotation(value); } }
        public Vector3 right { get => rotation * Vector3.right; set { rotation = Quaternion.FromToRotation(Vector3.right, value); } }
        public Vector3 up { get => rotation * Vector3.up; set { rotation = Quaternion.FromToRotation(Vector3.up, value); } }

        public Vector3 TransformPoint(float x, float y, float z) => TransformPoint(new Vector3(x, y, z));
        public Vector3 TransformDirection(float x, float y, float z) => TransformDirection(new Vector3(x, y, z));
        public Vector3 TransformDirection(Vector3 direction) => rotation * direction;
        public Vector3 InverseTransformDirection(Vector3 direction) => Quaternion.Inverse(rotation) * direction;

        public Vector3 TransformVector(Vector3 vector)
        {
            Vector3 inParent = localRotation * Vector3.Scale(vector, localScale);
            return (object)Frame == null ? inParent : Frame.TransformVector(inParent);
        }

        public Vector3 TransformPoint(Vector3 position)
        {
            Vector3 inParent = localRotation * Vector3.Scale(position, localScale) + localPosition;
            return (object)Frame == null ? inParent : Frame.TransformPoint(inParent);
        }

        public Vector3 InverseTransformVector(Vector3 vector) => FromParent((object)Frame == null ? vector : Frame.InverseTransformVector(vector));
        public Vector3 InverseTransformPoint(Vector3 position) => FromParent(((object)Frame == null ? position : Frame.InverseTransformPoint(position)) - localPosition);

        Vector3 FromParent(Vector3 vector)
        {
            Vector3 v = Quaternion.Inverse(localRotation) * vector, s = localScale;
            return new Vector3(s.x == 0 ? 0 : v.x / s.x, s.y == 0 ? 0 : v.y / s.y, s.z == 0 ? 0 : v.z / s.z);
        }

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) { this.position = position; this.rotation = rotation; }
        public void SetLocalPositionAndRotation(Vector3 localPosition, Quaternion localRotation) { this.localPosition = localPosition; this.localRotation = localRotation; }
        public void Translate(float x, float y, float z, Space relativeTo = Space.Self) { Translate(new Vector3(x, y, z), relativeTo); }
        public void Translate(Vector3 translation, Space relativeTo = Space.Self) { position += relativeTo == Space.Self ? rotation * translation : translation; }
        public void Translate(Vector3 translation, Transform relativeTo) { position += relativeTo ? relativeTo.rotation * translation : translation; }
        public void Rotate(float xAngle, float yAngle, float zAngle, Space relativeTo = Space.Self) { Rotate(new Vector3(xAngle, yAngle, zAngle), relativeTo); }
        public void Rotate(Vector3 eulers, Space relativeTo = Space.Self) { Turn(Quaternion.Euler(eulers), relativeTo); }
        public void Rotate(Vector3 axis, float angle, Space relativeTo = Space.Self) { Turn(Quaternion.AngleAxis(angle, axis), relativeTo); }
        void Turn(Quaternion turn, Space relativeTo) { if (relativeTo == Space.Self) localRotation *= turn; else rotation = turn * rotation; }
        public void LookAt(Transform target) { LookAt(target, Vector3.up); }
        public void LookAt(Transform target, Vector3 worldUp) { if (target) LookAt(target.position, worldUp); }
        public void LookAt(Vector3 worldPosition) { LookAt(worldPosition, Vector3.up); }
        public void LookAt(Vector3 worldPosition, Vector3 worldUp) { if (worldPosition != position) rotation = Quaternion.LookRotation(worldPosition - position, worldUp); }

        public void RotateAround(Vector3 point, Vector3 axis, float angle)
        {
            position = point + Quaternion.AngleAxis(angle, axis) * (position - point);
            Rotate(axis, angle, Space.World);
        }

        [AlsoOnUnknown] public Transform parent { get => Search.Given(m_Placed, Frame); set { SetParent(value); } }
        public Transform root => (object)parent == null ? this : parent.root;
        public bool IsChildOf(Transform parent) => (object)parent == (object)this || (object)this.parent != null && this.parent.IsChildOf(parent);

        // [AlsoOnUnknown] runs a method or setter even on an unknown object, since a known parent gains a child by it.
        [AlsoOnUnknown] public void SetParent(Transform parent, bool worldPositionStays = true)
        {
            if (!Search.IsKnown(this))
            {
                if (Search.IsKnown(parent) && (object)parent != null) parent.m_Children = Search.With(parent.m_Children, this);
                return;
            }
            if (!worldPositionStays) { MoveUnder(parent); return; }
            Vector3 position = this.position, scale = lossyScale;
            Quaternion rotation = this.rotation;
            MoveUnder(parent);
            SetPositionAndRotation(position, rotation);
            localScale = Vector3.one;
            Vector3 inherited = lossyScale;
            localScale = new Vector3(scale.x / inherited.x, scale.y / inherited.y, scale.z / inherited.z);
        }

        void MoveUnder(Transform parent)
        {
            if ((object)m_Father != null) m_Father.m_Children = Search.Without(m_Father.m_Children, this);
            if ((object)parent != null) parent.m_Children = Search.With(parent.m_Children, this);
            m_Father = parent;
            m_Placed = m_Anchored = true;
        }

        Transform[] AllChildren => Search.Held(Search.Given(m_Complete, m_Children));
        public int childCount => AllChildren.Length;
        public Transform GetChild(int index) => AllChildren[index];
        public IEnumerator GetEnumerator() { for (int i = 0; i < childCount; i++) yield return GetChild(i); }
        public void DetachChildren() { foreach (Transform child in m_Children) child.SetParent(null); }
        public void SetAsFirstSibling() { SetSiblingIndex(0); }
        public void SetAsLastSibling() { SetSiblingIndex(int.MaxValue); }
        public void SetSiblingIndex(int index) { if ((object)m_Father != null) m_Father.m_Children = Search.With(Search.Without(m_Father.m_Children, this), this, index); }
        public int GetSiblingIndex() => (object)parent == null ? IndexInScene() : System.Array.IndexOf(parent.AllChildren, this);
        extern int IndexInScene();

        public Transform Find(string n)
        {
            if (n == "") return this;
            int slash = n.IndexOf('/');
            string first = slash < 0 ? n : n.Substring(0, slash), rest = slash < 0 ? "" : n.Substring(slash + 1);
            if (first == "..") return parent?.Find(rest);
            foreach (Transform child in m_Children)
            {
                Transform found = child.name == first ? child.Find(rest) : null;
                if ((object)found != null) return found;
            }
            return Search.Given<Transform>(m_Complete, null);
        }
    }

    // Layout decides a rectangle's place and size, so only what goes into it is known.
    class RectTransform : Transform
    {
        public Vector2 anchorMin { get; set; }
        public Vector2 anchorMax { get; set; }
        public Vector2 pivot { get; set; }
        public extern Vector2 anchoredPosition { get; set; }
        public extern Vector2 sizeDelta { get; set; }
        public extern Vector2 offsetMin { get; set; }
        public extern Vector2 offsetMax { get; set; }
        public extern Rect rect { get; }
    }
}
