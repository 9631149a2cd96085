// Queries are unknown. Their parameters have Unity's names, by which `passed` finds a range or a radius.

namespace UnityEngine
{
    class Physics
    {
        const int IgnoreRaycastLayer = 4, DefaultRaycastLayers = ~4, AllLayers = ~0;
        static extern Vector3 gravity { get; set; }
        static extern void IgnoreCollision(Collider collider1, Collider collider2, bool ignore = true);
        static extern void IgnoreLayerCollision(int layer1, int layer2, bool ignore = true);

        static extern bool Raycast(Ray ray, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool Raycast(Ray ray, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern RaycastHit[] RaycastAll(Ray ray, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern int RaycastNonAlloc(Ray ray, RaycastHit[] results, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool Raycast(Vector3 origin, Vector3 direction, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool Raycast(Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern RaycastHit[] RaycastAll(Vector3 origin, Vector3 direction, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool SphereCast(Ray ray, float radius, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool SphereCast(Ray ray, float radius, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern RaycastHit[] SphereCastAll(Ray ray, float radius, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern int SphereCastNonAlloc(Ray ray, float radius, RaycastHit[] results, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool SphereCast(Vector3 origin, float radius, Vector3 direction, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool SphereCast(Vector3 origin, float radius, Vector3 direction, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern RaycastHit[] SphereCastAll(Vector3 origin, float radius, Vector3 direction, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern int SphereCastNonAlloc(Vector3 origin, float radius, Vector3 direction, RaycastHit[] results, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool CapsuleCast(Vector3 point1, Vector3 point2, float radius, Vector3 direction, out RaycastHit hitInfo, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern RaycastHit[] CapsuleCastAll(Vector3 point1, Vector3 point2, float radius, Vector3 direction, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern int CapsuleCastNonAlloc(Vector3 point1, Vector3 point2, float radius, Vector3 direction, RaycastHit[] results, float maxDistance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool Linecast(Vector3 start, Vector3 end,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool Linecast(Vector3 start, Vector3 end, out RaycastHit hitInfo,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool CheckSphere(Vector3 position, float radius,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern Collider[] OverlapSphere(Vector3 position, float radius,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern int OverlapSphereNonAlloc(Vector3 position, float radius, Collider[] results,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool CheckCapsule(Vector3 point0, Vector3 point1, float radius,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern Collider[] OverlapCapsule(Vector3 point0, Vector3 point1, float radius,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern int OverlapCapsuleNonAlloc(Vector3 point0, Vector3 point1, float radius, Collider[] results,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern bool CheckBox(Vector3 center, Vector3 halfExtents, Quaternion orientation = default,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern Collider[] OverlapBox(Vector3 center, Vector3 halfExtents, Quaternion orientation = default,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
        static extern int OverlapBoxNonAlloc(Vector3 center, Vector3 halfExtents, Collider[] results, Quaternion orientation = default,
            int layerMask = DefaultRaycastLayers, QueryTriggerInteraction queryTriggerInteraction = 0);
    }

    class Physics2D
    {
        const int IgnoreRaycastLayer = 4, DefaultRaycastLayers = ~4, AllLayers = ~0;
        static extern Vector2 gravity { get; set; }
        static extern void IgnoreCollision(Collider2D collider1, Collider2D collider2, bool ignore = true);
        static extern void IgnoreLayerCollision(int layer1, int layer2, bool ignore = true);

        static extern RaycastHit2D Raycast(Vector2 origin, Vector2 direction, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern RaycastHit2D[] RaycastAll(Vector2 origin, Vector2 direction, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern int RaycastNonAlloc(Vector2 origin, Vector2 direction, RaycastHit2D[] results, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern RaycastHit2D CircleCast(Vector2 origin, float radius, Vector2 direction, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern RaycastHit2D[] CircleCastAll(Vector2 origin, float radius, Vector2 direction, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern int CircleCastNonAlloc(Vector2 origin, float radius, Vector2 direction, RaycastHit2D[] results, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern RaycastHit2D BoxCast(Vector2 origin, Vector2 size, float angle, Vector2 direction, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern RaycastHit2D[] BoxCastAll(Vector2 origin, Vector2 size, float angle, Vector2 direction, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern int BoxCastNonAlloc(Vector2 origin, Vector2 size, float angle, Vector2 direction, RaycastHit2D[] results, float distance = Mathf.Infinity,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern RaycastHit2D Linecast(Vector2 start, Vector2 end,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern RaycastHit2D[] LinecastAll(Vector2 start, Vector2 end,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern int LinecastNonAlloc(Vector2 start, Vector2 end, RaycastHit2D[] results,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern Collider2D OverlapPoint(Vector2 point,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern Collider2D[] OverlapPointAll(Vector2 point,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern int OverlapPointNonAlloc(Vector2 point, Collider2D[] results,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern Collider2D OverlapCircle(Vector2 point, float radius,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern Collider2D[] OverlapCircleAll(Vector2 point, float radius,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern int OverlapCircleNonAlloc(Vector2 point, float radius, Collider2D[] results,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern Collider2D OverlapBox(Vector2 point, Vector2 size, float angle,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern Collider2D[] OverlapBoxAll(Vector2 point, Vector2 size, float angle,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern int OverlapBoxNonAlloc(Vector2 point, Vector2 size, float angle, Collider2D[] results,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern Collider2D OverlapArea(Vector2 pointA, Vector2 pointB,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern Collider2D[] OverlapAreaAll(Vector2 pointA, Vector2 pointB,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
        static extern int OverlapAreaNonAlloc(Vector2 pointA, Vector2 pointB, Collider2D[] results,
            int layerMask = DefaultRaycastLayers, float minDepth = Mathf.NegativeInfinity, float maxDepth = Mathf.Infinity);
    }

    struct RaycastHit
    {
        extern Collider collider { get; }
        extern Rigidbody rigidbody { get; }
        extern Transform transform { get; }
        extern Vector3 point { get; }
        extern Vector3 normal { get; }
        extern float distance { get; }
    }

    struct RaycastHit2D
    {
        extern Collider2D collider { get; }
        extern Rigidbody2D rigidbody { get; }
        extern Transform transform { get; }
        extern Vector2 point { get; }
        extern Vector2 normal { get; }
        extern float distance { get; }
        static extern implicit operator bool(RaycastHit2D hit);
    }

    struct ContactPoint
    {
        extern Vector3 point { get; }
        extern Vector3 normal { get; }
    }

    struct ContactPoint2D
    {
        extern Vector2 point { get; }
        extern Vector2 normal { get; }
    }

    class Collision
    {
        extern GameObject gameObject { get; }
        extern Transform transform { get; }
        extern Collider collider { get; }
        extern Rigidbody rigidbody { get; }
        extern Vector3 relativeVelocity { get; }
        extern Vector3 impulse { get; }
        extern ContactPoint[] contacts { get; }
        extern ContactPoint GetContact(int index);
    }

    class Collision2D
    {
        extern GameObject gameObject { get; }
        extern Transform transform { get; }
        extern Collider2D collider { get; }
        extern Collider2D otherCollider { get; }
        extern Rigidbody2D rigidbody { get; }
        extern Vector2 relativeVelocity { get; }
        extern ContactPoint2D[] contacts { get; }
        extern ContactPoint2D GetContact(int index);
    }
}
